package narrate

import "testing"

func TestReasonsDoNotRunTogether(t *testing.T) {
	for want, parts := range map[string][]string{
		"it is near":                                {"it is near"},
		"it is near, and it is weak":                {"it is near", "it is weak"},
		"it can wait, and you cannot; you are thin": {"it can wait, and you cannot", "you are thin"},
		"it is near; it is weak; it is best":        {"it is near", "it is weak", "it is best"},
	} {
		if got := clauses(parts); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}
