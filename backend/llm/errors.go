package llm

import (
	"slices"

	"leitfaden/backend/fault"
)

// Codes that must pause the run. Their messages say what to do.
const (
	BadKey     fault.Code = "model-key"
	NoBalance  fault.Code = "model-balance"
	QuotaSpent fault.Code = "model-quota"
	// Unavailable may pass by itself: resume once Client.Check succeeds.
	Unavailable  fault.Code = "model-unavailable"
	Refused      fault.Code = "model-refused"
	TooWeak      fault.Code = "model-too-weak"
	SmallContext fault.Code = "model-context"
)

// BudgetSpent puts the run over budget.
const BudgetSpent fault.Code = "over-budget"

// Codes that concern one request.
const (
	Moderated  fault.Code = "model-moderated"
	Rejected   fault.Code = "model-rejected"
	Unparsable fault.Code = "model-unparsable"
	// CutOff and TooLong ask the caller of a divisible request to split it.
	CutOff  fault.Code = "model-cut-off"
	TooLong fault.Code = "model-prompt-too-long"
)

// Pauses reports whether err must pause the run, since no other call can succeed.
func Pauses(err error) bool {
	return slices.Contains([]fault.Code{BadKey, NoBalance, QuotaSpent, Unavailable, Refused, TooWeak, SmallContext}, fault.CodeOf(err))
}

// OverBudget reports whether err must stop the run until it gets more budget.
func OverBudget(err error) bool { return fault.CodeOf(err) == BudgetSpent }

// ConcernsItem reports whether err costs only the item that was asked about.
func ConcernsItem(err error) bool {
	return slices.Contains([]fault.Code{Moderated, Rejected, Unparsable, CutOff, TooLong}, fault.CodeOf(err))
}
