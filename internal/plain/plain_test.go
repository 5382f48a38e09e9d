package plain

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/adrg/xdg"

	"invader/factions"
	"invader/internal/game"
	"invader/internal/history"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/internal/script"
	"invader/packs"
)

// ownFolder gives a test empty folders of saves and of preferences.
func ownFolder(t *testing.T) {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
}

func talk(t *testing.T, save, typed string) string {
	t.Helper()
	var out strings.Builder
	if err := Play(strings.NewReader(typed), &out, save); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func saved(t *testing.T, path string) *script.Session {
	t.Helper()
	h, err := history.Read(path)
	if err != nil {
		t.Fatal(err)
	}
	return &script.Session{History: h}
}

// Each dialogue's answers are parted by |. It must say some things in order, and leave the game that a script does.
func TestDialogues(t *testing.T) {
	const (
		attacked = "set area chau-sara.2 player|card terran:attack pick=chau-sara.2|"
		listed   = "set area chau-sara.2 player hydralisk zergling|card terran:attack pick=chau-sara.2|"
		raid     = "set area chau-sara.2 terran marine firebat ghost|"
		ruined   = "set area braken.1 empty|set base braken.1 none|"
	)
	for name, c := range map[string]struct {
		typed, script string
		says          []string
	}{
		"the player's turn": {
			"take Chau Sara 2 with 2 zerglings and a Hydralisk|base chau sara 2|leave braken 1|deplete braken 2|score 2|score 1|endcard|end card",
			"set area chau-sara.2 player zergling*2 hydralisk|set base chau-sara.2 player|set area braken.1 empty|set depleted braken.2 yes|set points 3|set ends 2",
			[]string{"cards played: 1 of 2", "cards played: 2 of 2"}},
		"errors": {
			"tkae braken 2|take|take nowhere|score|score x|endcard 2|\x1b[2J|\"|# a note|" + strings.Repeat("x",
				3*notation.MaxLine) + "|dice some|rule|expect points 4|score 1",
			"set points 1", []string{"did you mean take?", "write `take AREA [UNITS]`", "unknown area",
				"control character", "longer than", "add own or auto", "`rule` needs a number", "expected `points 4`"}},
		"no shorthand sweeps invaders away": {raid + "take chau sara 2|leave chau sara 2", raid,
			[]string{"Terran has units there", "Terran has units there"}},
		"quit": {"score 1|quit|score 1", "set points 1", []string{"The game is saved in"}},
		"a round": {"set cards 3||", "set cards 3|draw|regroup",
			[]string{"order 4 of 4", "Card", "Enter ends the round", "Round 2", "order 1 of 4"}},
		"an End card played late": {"regroup|endcard|endcard", "regroup|set ends 2",
			[]string{"2 of 2", "type end."}},
		"slip": {"|slip take braken 2", "set area braken.2 player|draw",
			[]string{"put nothing back", "Card"}},
		"a slip that changes the card": {"card terran:build|slip set line path-1 terran marine*6",
			"set line path-1 terran marine*6|card terran:build",
			[]string{"Taken back: Card", "from the front, 3 Marines"}},
		"own dice": {"dice own|card terran:research protoss:research|13|look|9|2|dice|card terran:research",
			"card terran:research protoss:research roll=9,2|card terran:research",
			[]string{"Roll 2d6 for Terran's research", "from 2 to 12", "Round 1", "Roll 2d6 for Protoss's research",
				"I roll the dice."}},
		"own dice left to the program": {"dice own|card terran:research protoss:research|9|",
			"card terran:research protoss:research roll=9", nil},
		"a cancelled roll": {"dice own|card terran:research|cancel", "",
			[]string{"Roll 2d6", "order 1 of 4"}},
		"paper cards": {"cards paper|set building protoss gateway 2|5|cards auto|",
			"set building protoss gateway 2|draw card=5|draw", []string{"type its orders"}},
		"letters that nobody uses": {"cards paper|terran researches and protoss researches|a|a and c|a",
			"card terran:research protoss:research",
			[]string{"Card", "Nobody uses that", "Nobody uses that", "Not done"}},
		"a battle won": {attacked + "won|4 marines|2 marines", attacked + "battle won dead=marine*2",
			[]string{"type won or lost", "Which of Terran's units died?", "more of marine"}},
		"a battle lost": {attacked + "lost||braken 2", attacked + "battle lost retreat=braken.2",
			[]string{"retreat?"}},
		"everyone dead": {listed + "lost|all|all", listed + "battle lost dead=marine*3 lost=hydralisk,zergling",
			[]string{"Which of yours died?", "order 2 of 4"}},
		"undo in mid-answer": {attacked + "won|undo", "set area chau-sara.2 player",
			[]string{"Undone: Card", "order 1 of 4"}},
		"a battle on tables": {listed + "auto", listed + "battle auto", []string{"Skirmish 2 of 2", "Skirmish 1 of 2"}},
		"an undefended base": {"set base chau-sara.2 player|card terran:attack pick=chau-sara.2|",
			"set base chau-sara.2 player|card terran:attack pick=chau-sara.2|battle done",
			[]string{"Enter gives it up"}},
		"the last army again": {
			attacked + "|2 hydralisks|battle lost dead=marine lost=hydralisk retreat=braken.2|attack chau sara 2|",
			attacked + "battle units hydralisk*2|battle lost dead=marine lost=hydralisk retreat=braken.2|attack chau-sara.2|battle units hydralisk", []string{"this needs an answer", "Enter for a Hydralisk."}},
		"a battle fought": {
			attacked + "a hydralisk and a zergling|pair|pair marine/hydralisk marine+marine/zergling|odds 9/9|dice own|9/9|1|0 9|1|spare marine|",
			attacked + "battle units hydralisk zergling|battle pair marine/hydralisk marine+marine/zergling|battle play 9/9 roll=1|battle play 0/9 roll=1|battle spare marine|battle done",
			[]string{"it is now `pair marine", "kills 100%", "Roll d6 for Terran's Marine", "Terran's Marine dies.", "Nobody dies.", "The skirmishes are over.", "You keep"}},
		"splash and retreat": {
			raid + "attack chau sara 2 with an ultralisk|pair ghost+marine+firebat/ultralisk|99/99 ability=splash-any,detector|marine||braken 3",
			raid + "attack chau-sara.2 units=ultralisk|battle pair ghost+marine+firebat/ultralisk|battle play 99/99 ability=splash-any,detector|battle splash marine|battle done retreat=braken.3",
			[]string{"Splash takes one of Terran's units", "must retreat"}},
		"a defeat denied":    {ruined + "regroup|no|take braken 2|regroup", ruined + "set area braken.2 player|regroup", []string{"You lose: you have no unit", "Is that so", "Undone", "Round 2"}},
		"a defeat corrected": {ruined + "regroup|take nowhere|take braken 2|regroup", ruined + "set area braken.2 player|regroup", []string{"Is that so", "unknown area", "Undone", "Round 2"}},
		"a defeat confirmed": {ruined + "regroup|maybe|yes||undo", ruined + "regroup", []string{"Is that so", "not an answer", "The game is over.", "The game is saved"}},
		"the last regroup":   {"score 15|set cards 4|endcard|endcard|", "set points 15|set cards 4|set ends 2|regroup", []string{"The next regroup ends the game.", "You win"}},
		"help":               {"help|help take|help battle play|help all|score 1|again", "set points 1", []string{"take AREA", "take AREA", "battle play [", "FACT: line", "1 conquest point", "1 conquest point"}},
	} {
		t.Run(name, func(t *testing.T) {
			ownFolder(t)
			path := filepath.Join(t.TempDir(), "game.save")
			out := talk(t, path, opening+strings.ReplaceAll(c.typed, "|", "\n")+"\n")
			inOrder(t, out, c.says...)
			got, want := saved(t, path), ran(t, opening+strings.ReplaceAll(c.script, "|", "\n"))
			whole := func(s *script.Session) string { return answer(s, "show") + answer(s, "look") }
			if got, want := whole(got), whole(want); got != want {
				t.Errorf("after\n%s\nthe game is\n%s\nwant\n%s", out, got, want)
			}
			if strings.ContainsFunc(strings.ReplaceAll(out, "\n", ""), names.Unprintable) {
				t.Errorf("there is a control character in %q", out)
			}
		})
	}
}

func TestInterceptingInTheDialogue(t *testing.T) {
	ownFolder(t)
	path := filepath.Join(t.TempDir(), "game.save")
	typed := strings.TrimSpace(opening) + ` with=headquarters
		set operation terran hunt braken braken.1 marine*2
		take braken 1 with 2 hydralisks
		look
		odds intercept terran hunt braken 1
		intercept terran hunt braken 1
		look
		lost
		a marine
		a hydralisk
		inspect terran
		inspect zerg
`
	out := talk(t, path, typed)
	inOrder(t, out, "Hunters for Braken 1: 2 Marines", "You can reach Terran's hunters: intercept terran hunt braken.1.", "you win about",
		"Battle with Terran's hunters", "Which of yours died?", "Terran's commander is", "Priorities:", `"zerg" is not an invader`)
	got := answer(saved(t, path), "expect area braken.1 player hydralisk")
	if got != "" || strings.Contains(out, "retreat?") {
		t.Errorf("%s\n%s", got, out)
	}
}

func TestSetUpByQuestions(t *testing.T) {
	ownFolder(t)
	out := talk(t, "", "take braken 1\nstarcraft\n99\nbrood war and one colour\nterran zerg\nZerg\nturtle\nchau sara, brakn\nchau sara, braken and pridewater seed=7\nbraken 9\nBraken 1\n")
	inOrder(t, out, "there is no game yet", `"99" is not on the list`, "too much for one answer", "did you mean braken?", "Not done", "you play Zerg", "order 1 of 4")
	g := saved(t, save.List()[0].Path).History.Game
	inOrder(t, notation.Spell(g, g.Opening()), "player=zerg", "with=brood-war,one-colour", "seed=7", "planets=chau-sara:", ",braken:", ",pridewater:", "home=braken.1", "commander=turtle")
}

func TestGamesAreContinuedAndNeverReplaced(t *testing.T) {
	ownFolder(t)
	talk(t, "", opening+"score 3\n")
	first := save.List()[0]
	inOrder(t, talk(t, "", "\nnew player=terran\nscore 5\nsaves\n1\n"), "Enter continues "+first.Name, "You have 3 of 15", "you play Terran", "1. "+first.Name, "You have 3 of 15")
	inOrder(t, talk(t, first.Name, "new player=protoss\n"), "You have 3 of 15", "you play Protoss")
	if n := len(save.List()); n != 3 || saved(t, first.Path).History.Game.Score != 3 {
		t.Errorf("there are %d saves, want 3 with the first as it was", n)
	}
}

func TestASaveThatDoesNotOpenIsAnError(t *testing.T) {
	dir := t.TempDir()
	path := filepath.Join(dir, "notes.txt")
	if err := os.WriteFile(path, []byte("buy dice"), 0o600); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		path: "not an invader save",
		filepath.Join(dir, "missing", "game.save"): "there is no such folder",
	} {
		inOrder(t, fmt.Sprint(Play(strings.NewReader(opening), io.Discard, path)), want)
	}
}

// listener answers each question by its words alone, one line at a time, as a person does.
type listener struct {
	heard  bytes.Buffer
	answer func(question string) string
	asked  int
}

func (l *listener) Read(p []byte) (int, error) {
	const patience = 2000
	if l.asked++; l.asked > patience {
		return 0, io.EOF
	}
	text := bytes.TrimSpace(l.heard.Bytes())
	return copy(p, l.answer(string(text[bytes.LastIndexByte(text, '\n')+1:]))+"\n"), nil
}

func TestWholeGames(t *testing.T) {
	ownFolder(t)
	for _, pack := range packs.Names() {
		r, err := packs.Load(game.Recipe{Pack: pack})
		if err != nil {
			t.Fatal(err)
		}
		if !r.HasBoard() {
			continue
		}
		playable := slices.DeleteFunc(slices.Clone(r.Factions), func(f factions.Faction) bool { return !f.Playable })
		for i, f := range append(playable, playable[0]) {
			with := ""
			if i == len(playable) {
				with = "headquarters"
			}
			t.Run(pack+" "+f.ID+" "+with, func(t *testing.T) {
				battles := 0
				l := &listener{answer: func(question string) string {
					switch {
					case strings.HasPrefix(question, "Which game?"):
						return pack
					case strings.Contains(question, "play with?"):
						return with
					case strings.Contains(question, "do you play?"):
						return f.Title
					case strings.Contains(question, "Enter deals"):
						return "seed=5 rounds=8"
					case strings.Contains(question, "To fight it here"):
						battles++
						return []string{"2 " + r.Units[f.Units[0]].Plural, "won", "won", "lost"}[battles%4]
					}
					return ""
				}}
				path := filepath.Join(t.TempDir(), "game.save")
				if err := Play(l, &l.heard, path); err != nil {
					t.Fatal(err)
				}
				out := l.heard.String()
				inOrder(t, out, "with seed 5.", "Card", "Round 2", "The game is over. Type new")
				if !saved(t, path).History.Game.Over() || strings.Contains(out, "Not done") ||
					strings.ContainsAny(out, "{}") {
					t.Errorf("the game did not go smoothly to its end:\n%s", out)
				}
			})
		}
	}
}

// FuzzPlain checks that nothing typed crashes the dialogue or spoils its save.
func FuzzPlain(f *testing.F) {
	for i, c := range script.Commands() {
		if !testing.Short() || i%8 == 0 {
			f.Add(c.Usage)
		}
	}
	f.Add("correct\nbraken 1\n1\n2\n1\n\ncancel\nrethink\n1\n1\n\n")
	f.Add("take braken 2 with 2 zerglings\ndice own\ncards paper\nterran attacks\nb\na c\nwon\nall\n\nslip leave braken 2\nendcard\nhelp take\nsaves\n1\nnew\n\n\n\n\n")
	f.Fuzz(func(t *testing.T, typed string) {
		if readsFiles(typed) {
			t.Skip()
		}
		ownFolder(t)
		talk(t, "", opening+typed)
		for _, s := range save.List() {
			if notice := saved(t, s.Path).History.Notice; notice != "" {
				t.Fatal(notice)
			}
		}
	})
}

func TestOwnDiceAndPaperCardsAreRemembered(t *testing.T) {
	ownFolder(t)
	talk(t, "", "new player=zerg seed=1\ndice own\ncards paper\n")
	said := talk(t, "", "\nterran researches\n\n\n")
	for _, want := range []string{"until you type dice auto", "draw a card and type its orders", "Roll 2d6"} {
		if !strings.Contains(said, want) {
			t.Errorf("%q was not said:\n%s", want, said)
		}
	}
}
