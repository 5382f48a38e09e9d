package names

import "testing"

func check(t *testing.T, f func(string) string, cases map[string]string) {
	t.Helper()
	for in, want := range cases {
		if got := f(in); got != want {
			t.Errorf("%q gives %q, want %q", in, got, want)
		}
	}
}

func TestFold(t *testing.T) {
	check(t, Fold, map[string]string{
		"Siege-Tank": "siege-tank", " Siege \u00a0tank ": "siege-tank", "siege_tank": "siege-tank",
		"E\u0301CU": "écu", "Straße": "strasse", "ΟΔΟΣ": "οδοσ", "οδος": "οδοσ", "Ｔａｎｋ２": "tank2", "ｶﾞｽ": "ガス",
	})
}

func TestValid(t *testing.T) {
	for id, want := range map[string]bool{
		"tank-2": true, "écu": true, "戦車": true, "टैंक": true, "": false, "a.b": false, "a*2": false, "a\x1b": false,
		"<b>": false,
	} {
		if Valid(id) != want {
			t.Errorf("Valid(%q) is %v", id, !want)
		}
	}
}

func TestA(t *testing.T) {
	check(t, A, map[string]string{
		"unit": "a unit", "Ultralisk": "an Ultralisk", "Undertaker": "an Undertaker", "area": "an area",
		"Élan": "an Élan", "hourglass": "an hourglass", "bug": "a bug",
	})
}

func TestSuggest(t *testing.T) {
	check(t, func(typed string) string {
		return Suggest(typed, []string{"scout", "scourge", "tank"})
	}, map[string]string{
		"ta": "did you mean tank?", "scoutt": "did you mean scout?", "sco": "use scout, scourge or tank",
		"": "use scout, scourge or tank",
	})
}

func TestOutsideTextIsMadeSafe(t *testing.T) {
	check(t, Printable, map[string]string{"a\x1b[2J\u009b\u202e\x7f\n\té": "a\ufffd[2J\ufffd\ufffd\ufffd\ufffd é"})
	check(t, Tidy, map[string]string{" two\r\n  lines ": "two lines", "e\u0301": "é"})
	check(t, func(text string) string { return Clip(text, 2) }, map[string]string{"éé": "éé", "ééé": "éé…"})
}
