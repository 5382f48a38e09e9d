package script

import (
	"errors"
	"strings"
	"testing"
)

func TestBadInputIsNeverACheckThatHoldsOrFails(t *testing.T) {
	s := ran(t, opening)
	for line, want := range map[string]string{
		"! crad terran:build":        `unknown command "crad"`,
		"! set aera braken.1 player": `unknown fact "aera"`,
		"! expect pionts 3":          `unknown fact "pionts"`,
		"! expect pionts > 3":        `unknown fact "pionts"`,
		"! battle wno":               `unknown answer "wno"`,
		"! slip crad":                `unknown command "crad"`,
		"! slip set aera":            `unknown fact "aera"`,
		"! draw rol=7":               `unknown option "rol"; did you mean roll?`,
		"! redo oldr":                "write `redo` or `redo older`",
		"! roll=7":                   "options and no command",
		"! expect result wno":        `unknown result "wno"`,
		"! expect points":            "the number is missing",
		"! expect points x":          `cannot be "x"`,
		"! expect points 1 2":        "does not belong",
		"! expect said # nothing":    "the text is missing",
		"! expect points >= x":       "needs one whole number",
		"expect points >":            "needs one whole number",
		"expect points > 1 < 3":      "needs one whole number",
		"expect points == 0":         "a fact has no `=`",
		"expect points => 0":         "a fact has no `=`",
		"expect deck > 3":            "only a fact's last number",
		"expect shield > 0":          "only a fact's last number",
		"expect said a\x1b[2J":       "control character",
		"set points >= 3":            "only `expect` compares; give the number alone",
		"set said hello":             "cannot be set",
	} {
		_, err := s.Exec(line)
		if _, failure := errors.AsType[Failure](err); err == nil || failure || !strings.Contains(err.Error(), want) {
			t.Errorf("%q gives %v, want the bad input %q", line, err, want)
		}
	}
	inOrder(t, answer(new(Session), "! set aera"), `unknown fact "aera"`)
}

func TestAFailedCheckShowsWhatIsTrue(t *testing.T) {
	s := ran(t, opening+"card terran:research roll=9")
	inOrder(t, answer(s, "expect points>=3"), "expected `points >= 3`, but the actual is `points 0`")
	inOrder(t, answer(s, `expect said a, "#b" # c`), "expected `said a, \"#b\"`", "Raise its Barracks")
	inOrder(t, answer(s, "! expect round 1"), "expected `expect round 1` to fail")
}

func TestSaidInAGameThatWasOpened(t *testing.T) {
	s := &Session{History: ran(t, opening+"card terran:research roll=9").History}
	if _, err := s.Exec("expect said raise its barracks"); err != nil {
		t.Error(err)
	}
}
