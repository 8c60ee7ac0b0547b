package safety_test

import (
	"errors"
	"fmt"
	"testing"

	"leitfaden/backend/fault"
	"leitfaden/backend/safety"
)

func TestDoneIsFinalAndNothingSkipsRunning(t *testing.T) {
	states := []safety.State{safety.New, safety.Open, safety.Running, safety.Done, safety.Failed, safety.Paused, safety.Stopped, safety.OverBudget}
	for _, subject := range []safety.Subject{safety.Task, safety.Run} {
		for _, state := range states {
			if fault.CodeOf(safety.Check(subject, safety.Done, state)) != safety.Illegal {
				t.Errorf("a finished %s may become %q", subject, state)
			}
			if legal := safety.Check(subject, state, safety.Done) == nil; legal != (state == safety.Running) {
				t.Errorf("a %s from %q to done: legal is %v", subject, state, legal)
			}
		}
	}
}

func TestSignatureKeepsTheCauseAndDropsTheParticulars(t *testing.T) {
	for _, alike := range [][2]string{
		{"fact f12 has no quote", "fact f7031 has no quote"},
		{"section 3fa9c1d2e0 is empty", "section deadbeefca is empty"},
		{"timeout after 1m30.5s at 2026-01-02T10:11:12Z", "timeout after 8s at 2027-12-31T23:59:59+01:00"},
		{"request 123e4567-e89b-12d3-a456-426614174000 failed", "request 9b2fabcd-abcd-4bad-beef-0b0d7b3dcb6d failed"},
		{"GET https://a.example/x: refused", "GET http://b.example/y/z: refused"},
		{"panic: boom\nstack one", "panic:  boom\nanother stack"},
	} {
		if a, b := safety.Signature(alike[0]), safety.Signature(alike[1]); a != b {
			t.Errorf("%q differs from %q", a, b)
		}
	}
	if safety.Signature("fact 1 has no quote") == safety.Signature("fact 1 has no source") {
		t.Error("two causes share a signature")
	}
}

func TestFingerprintIgnoresOrderOnly(t *testing.T) {
	if safety.Fingerprint("a", "b") != safety.Fingerprint("b", "a") || safety.Fingerprint("a", "b") == safety.Fingerprint("a b") {
		t.Error("a fingerprint must be that of the set of keys")
	}
}

func TestHistorySeesStandstillAndOscillation(t *testing.T) {
	for want, sequences := range map[safety.Trend][][]string{
		safety.Standstill:  {{"A", "A"}, {"B", "A", "A"}},
		safety.Oscillation: {{"A", "B", "A"}, {"A", "", "A"}},
		safety.Moving:      {{"A"}, {"A", "B", "C", "A"}, {"", ""}},
	} {
		for _, sequence := range sequences {
			var history safety.History
			var got safety.Trend
			for _, fingerprint := range sequence {
				got = history.Add(fingerprint)
			}
			if got != want {
				t.Errorf("%q: got %s, want %s", sequence, got, want)
			}
		}
	}
}

func TestBreakerOpensAfterFiveTasksFailAlikeInARow(t *testing.T) {
	var breaker safety.Breaker
	fail := func(tasks int, cause string) {
		for i := range tasks {
			breaker.Failure(fmt.Sprint("task", i), fmt.Sprint("item ", i, cause))
		}
	}
	fail(4, " is odd")
	fail(4, " is odd")
	breaker.Success()
	fail(4, " is odd")
	fail(4, " is even")
	if breaker.Err() != nil {
		t.Fatalf("opened early: %v", breaker.Err())
	}
	fail(5, " is even")
	breaker.Success()
	breaker.Trip(errors.New("a later reason"))
	if fault.CodeOf(breaker.Err()) != safety.BreakerOpen {
		t.Fatalf("got %v", breaker.Err())
	}
}
