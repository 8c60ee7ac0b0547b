package render_test

import "flag"

// Property tests are seeded; -rapid.seed tries other cases.
func init() { _ = flag.Set("rapid.seed", "1") }
