package tests

import (
	"regexp"
	"strings"
	"testing"

	"invader/internal/script"
)

// citing is a line such as "! pass # P2".
var citing = regexp.MustCompile(`^! (.*) # ([A-Z]\d+)\s*$`)

func TestARefusedOrderNamesItsRuleAndChangesNothing(t *testing.T) {
	checked := 0
	for _, path := range filesUnder(t, "rules", ".inv") {
		if !strings.HasPrefix(path, "rules/P") {
			continue
		}
		s := &script.Session{}
		for line := range strings.Lines(string(contents(t, path))) {
			parts := citing.FindStringSubmatch(line)
			if parts == nil {
				execute(t, s, line)
				continue
			}
			before := s.History.Game.State()
			_, err := s.Exec(parts[1])
			if err == nil || !regexp.MustCompile(parts[2]+`\b`).MatchString(err.Error()) ||
				s.History.Game.State() != before {
				t.Errorf("%s: `%s` must be refused by %s, and gives: %v", path, parts[1], parts[2], err)
			}
			checked++
		}
	}
	if checked == 0 {
		t.Error("no refusal names its rule in a comment")
	}
}
