package prose

import "leitfaden/backend/fault"

// Encrypted is the code for a file that needs a password or a key.
const Encrypted fault.Code = "encrypted"

// Limits that hold for every format.
const (
	MaxPages = 5000
	MaxText  = 20 << 20
)

// ErrTooManyPages is the refusal past MaxPages.
func ErrTooManyPages(count int) error {
	return fault.New(fault.TooLarge, "it has %d pages, and the limit is %d: split it", count, MaxPages)
}

// ErrTooMuchText is the refusal past MaxText.
func ErrTooMuchText() error {
	return fault.New(fault.TooLarge, "it holds more than %d MB of text: split it", MaxText>>20)
}
