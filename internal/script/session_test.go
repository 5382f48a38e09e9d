package script

import (
	"errors"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
)

const opening = "new player=zerg seed=7 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4\n"

func ran(t testing.TB, text string) *Session {
	t.Helper()
	s := &Session{}
	if err := s.Run("test.inv", strings.NewReader(text), Text(io.Discard)); err != nil {
		t.Fatal(err)
	}
	return s
}

// answer is what a command says, or its error.
func answer(s *Session, line string) string {
	entries, err := s.Exec(line)
	if err != nil {
		return err.Error()
	}
	return strings.Join(narrate.Aloud(entries), "\n")
}

// inOrder checks that a text holds some parts, one after another.
func inOrder(t *testing.T, text string, parts ...string) {
	t.Helper()
	rest := text
	for _, part := range parts {
		var found bool
		if _, rest, found = strings.Cut(rest, part); !found {
			t.Fatalf("want %q next in\n%s", part, text)
		}
	}
}

func TestRunSaysWhereItStopped(t *testing.T) {
	for _, c := range []struct {
		script, want string
		failure      bool
	}{
		{"draw", "test.inv:1: there is no game yet", false},
		{opening + "\n# note\ndrwa", `test.inv:4: unknown command "drwa"; did you mean draw?`, false},
		{opening + "expect points 1", "test.inv:2: expected `points 1`, but the actual is `points 0`", true},
		{opening + "! draw", "test.inv:2: expected `draw` to be refused", true},
		{opening + "!", "test.inv:2: `!` needs one command", false},
		{opening + "undo 2", "test.inv:2: `undo` takes nothing after it", false},
		{opening + "draw\nslip undo", "test.inv:3: `slip` needs the move", false},
		{opening + "seed=3", "test.inv:2: the line has options and no command", false},
		{opening + strings.Repeat("a", 5*notation.MaxLine), "test.inv:2: the line is longer than", false},
		{strings.Repeat("\n", MaxLines+1), "the script is longer than", false},
	} {
		err := new(Session).Run("test.inv", strings.NewReader(c.script), Text(io.Discard))
		if _, failure := errors.AsType[Failure](err); err == nil || !strings.Contains(err.Error(), c.want) ||
			failure != c.failure {
			t.Errorf("got %v, want %q with failure=%v", err, c.want, c.failure)
		}
	}
}

func TestAStartingUnitWithNoRoomIsNamed(t *testing.T) {
	const cramped = "new player=zerg leader=overmind with=brood-war seat=tracked seed=1 " +
		"planets=erebus-station,braken,halcyon home=erebus-station.1"
	inOrder(t, answer(new(Session), cramped), "a Hydralisk and 3 Zerglings", "no room for a Zergling")
}

func TestLinesEndInAnyWay(t *testing.T) {
	long := strings.Repeat("x", 3*notation.MaxLine)
	for _, r := range []func(io.Reader) io.Reader{iotest.DataErrReader, iotest.HalfReader} {
		var got []string
		for lines := ScanLines(r(strings.NewReader("a\r\n\r\nb\rc\n\n" + long + "\r\nd"))); lines.Scan(); {
			got = append(got, lines.Text()[:min(2, len(lines.Text()))])
		}
		if want := []string{"a", "", "b", "c", "", "xx", "d"}; !slices.Equal(got, want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestLookingAndRefusingAreNotSteps(t *testing.T) {
	s := ran(t, opening+"set points 1\ndraw\n")
	state := s.History.Game.State()
	for _, c := range commands {
		if c.scope != changes {
			answer(s, c.Name)
		}
	}
	for _, line := range []string{"! undo", "! draw", "! reroll", "! slip set points 3", "! " + opening,
		"! set points x"} {
		answer(s, line)
	}
	if s.History.Game.State() != state {
		t.Fatal("the game changed")
	}
	inOrder(t, answer(s, "undo")+answer(s, "undo"), "Undone: Card", "Undone: You have 1 conquest point")
}

func TestCommandsThatLook(t *testing.T) {
	const position = opening + `set area chau-sara.2 terran marine*2
		set base chau-sara.2 terran
		set area pridewater.1 protoss carrier
		set depleted chau-sara.2 yes
		card terran:research roll=9
	`
	for line, want := range map[string][]string{
		"look": {"Round 1, with 1 of 4 cards drawn.",
			"Chau Sara 2 (1 conquest): Terran has 2 Marines; Terran's base; depleted.",
			"Braken 1 (1 conquest): your units; your base.",
			"Terran's active line on path 1 (Chau Sara) has 3 of 6: from the front, 3 Marines."},
		"look braken": {"Braken is joined to Chau Sara and Pridewater.",
			"Braken 1 (1 conquest), with room for 4", "Path 3 (Braken) is empty."},
		"look zerg":                  {"0 of 15", "Braken 1", "You have no Air Support."},
		"look terran":                {"Chau Sara 2", "path 1", "Barracks 2"},
		"look brakn":                 {"did you mean braken?"},
		"why":                        {"1. Card", "3. Raise its Barracks", "9", "By R1"},
		"why 3":                      {"Raise its Barracks", "R1: Once for each order"},
		"why 99":                     {"give a number from 1 to"},
		"log 2":                      {"Chau Sara 2 (1 conquest) is depleted.", "Card"},
		"log all":                    {"you play Zerg", "Card"},
		"help redo older":            {"redo [older]: Goes one"},
		"log 0":                      {"give a number from 1"},
		"tables":                     {"tables terran: Research table;"},
		"tables marine":              {"Marine in front", "5. Odds: 1/6", "7/3"},
		"tables nothing-of-the-kind": {"no table is called"},
		"inspect":                    {"Terran has no commander", "Protoss has no commander"},
		"forecast":                   {"Braken 1"},
		"odds pridewater.1 zergling": {"Protoss defends with a Carrier, and you have a Zergling", "you win about 0%",
			"Protoss loses 0.0"},
		"odds braken.2 zergling": {"no invader holds braken.2"},
		"odds chau-sara.2":       {"write `odds AREA UNIT…`"},
		"odds 7/6":               {"no battle open"},
	} {
		t.Run(line, func(t *testing.T) { inOrder(t, answer(ran(t, position), line), want...) })
	}
}

func TestOddsOfACard(t *testing.T) {
	s := ran(t, opening+"set area chau-sara.2 terran marine\nattack chau-sara.2\n")
	inOrder(t, answer(s, "odds"), "odds need your units")
	answer(s, "battle units zergling")
	// A Marine's rows are 5/5, 6/6, 6/8, 7/4, 7/3 and 7/6.
	inOrder(t, answer(s, "odds 4/6"), "kills 33.3% of the time", "your Zergling survives 16.7%")
	inOrder(t, answer(s, "odds 4/6 bonus=1/2"), "kills 50% of the time", "survives 100%")
	answer(s, "battle play")
	inOrder(t, answer(s, "odds 4/6"), "every skirmish has been fought")
}

func TestComplete(t *testing.T) {
	s := ran(t, opening)
	for typed, want := range map[string][]string{
		"und":                       {"undo"},
		"slip set poi":              {"slip set points"},
		"expect area braken.2 pl":   {"expect area braken.2 player"},
		"redo o":                    {"redo older"},
		"expect sa":                 {"expect saving", "expect said"},
		"look prot":                 {"look protoss"},
		"odds braken.":              {"odds braken.1", "odds braken.2", "odds braken.3"},
		"draw pick=path-1,braken.2": {"draw pick=path-1,braken.2"},
		`draw "`:                    nil,
	} {
		if got := s.Complete(typed); !slices.Equal(got, want) {
			t.Errorf("%s gives %q, want %q", typed, got, want)
		}
	}
}

// fuzzScripts starts the fuzzers off with every command and fact, and with a battle.
func fuzzScripts(f *testing.F) {
	for _, c := range Commands() {
		f.Add(c.Usage)
	}
	for _, fact := range notation.Facts() {
		f.Add("set " + fact.Usage)
	}
	f.Add("set area chau-sara.2 player hydralisk zergling*2\ncard terran:attack protoss:build letter=A buildings=A,C pick=chau-sara.2\n" +
		"battle pair marine/hydralisk marine/zergling marine/zergling\nodds 5/5\nbattle play 7/6 bonus=1/1 ability=splash-any,cloak roll=3\n" +
		"override 1 2\nbattle kill marine\nbattle auto retreat=braken.2\nslip set points 3\nundo\nredo\nregroup\nend")
	f.Add("set area braken.2 protoss zealot*2\nset base braken.2 protoss\nattack braken.2 units=queen,zergling\nbattle lost dead=zealot lost=queen retreat=braken.3\ndraw card=3\nreroll")
	f.Add("set tile braken.1 gas 2 3 flying\nset route braken chau-sara no\nset active terran path-3\nset line path-3 terran ghost\nset deck 1 2\ndraw\nshow")
	f.Add(strings.TrimSpace(opening) + " with=headquarters\nset operation terran hunt braken braken.1 marine*2\nintercept terran hunt braken.1\nbattle lost dead=marine\nset funds terran 9\ndraw\ninspect")
	f.Add("new player=terran with=brood-war seed=1 planets=braken:3,chau-sara routes=braken+chau-sara rounds=1\nautoplay 2\nlook\nwhy 1\nlog all")
}

// readsFiles tells whether a text could name a file, which a fuzzer has no business opening.
func readsFiles(text string) bool {
	return slices.ContainsFunc(strings.Split(text, "\n"), func(text string) bool {
		line, _ := notation.Cut(text)
		return slices.Contains(line.Words, "new") && strings.ContainsAny(text, `/\`)
	})
}

// FuzzExec checks that no line crashes, that one that fails changes nothing,
// and that the position it leaves is one that a save can hold.
func FuzzExec(f *testing.F) {
	fuzzScripts(f)
	loaded := ran(f, opening).loaded
	f.Fuzz(func(t *testing.T, text string) {
		if readsFiles(text) {
			t.Skip()
		}
		s := &Session{loaded: maps.Clone(loaded)}
		answer(s, opening)
		for line := range strings.SplitSeq(text, "\n") {
			before := s.History.Game.State()
			s.Complete(line)
			_, err := s.Exec(line)
			if err != nil && s.History.Game.State() != before {
				t.Fatalf("%q failed with %v, and changed the game", line, err)
			}
			if err != nil && strings.ContainsFunc(strings.ReplaceAll(err.Error(), "\n", ""), names.Unprintable) {
				t.Fatalf("%q gives the unprintable %q", line, err)
			}
		}
		g := s.History.Game
		record, err := notation.RecordOf(g)
		if err == nil {
			err = notation.Restore(g.Fork(), &record)
		}
		if err != nil {
			t.Fatalf("a save could not hold the position: %v", err)
		}
	})
}
