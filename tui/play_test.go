package tui

import (
	"image/color"
	"math"
	"os"
	"strings"
	"testing"

	"invader/internal/save"

	tea "charm.land/bubbletea/v2"
	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/x/ansi"
)

// In this galaxy the areas' keys are a-c on Chau Sara, d-f on Braken and g-i on Pridewater.
const opening = "new player=protoss seed=7 planets=chau-sara:2,braken:1,pridewater:2 home=braken.1 pick=path-1,path-4"

func TestOneKeyPlaysACardAndOneTakesItBack(t *testing.T) {
	d := playing(t, opening)
	start := d.talk.Game.State()
	d.press("enter")
	d.expect("cards 1")
	d.sees("Card 17:", "Card 1/4")
	after := d.talk.Game.State()
	d.press("u")
	if d.sees("Undone: Card 17"); d.talk.Game.State() != start {
		t.Fatal("undo did not restore the position")
	}
	if d.press("enter"); d.talk.Game.State() != after {
		t.Fatal("the same card came out differently")
	}
	if d.press("u r"); d.talk.Game.State() != after {
		t.Fatal("redo did not restore the position")
	}
}

func TestThePlayersTurn(t *testing.T) {
	for keys, facts := range map[string][]string{
		"t e":     {"area braken.2 player"},
		"t d t e": {"area braken.1 empty", "area braken.2 player"},
		"t a b a": {"area chau-sara.1 player", "base chau-sara.1 player"},
		"b d":     {"base braken.1 none"},
		"d e":     {"depleted braken.2 yes"},
		"d e d e": {"depleted braken.2 no"},
		"s":       {"shield yes"},
		"+ + -":   {"points 1"},
		"e":       {"ends 1"},
	} {
		d := playing(t, opening)
		d.within(4, keys, func() { d.press(keys) })
		d.expect(facts...)
		d.sees("enter card 1")
	}
}

func TestTheBoardShowsThePosition(t *testing.T) {
	d := playing(t, opening, "set area chau-sara.2 terran marine*2", "set base chau-sara.2 terran",
		"set depleted braken.2 yes",
		"set building terran factory 2", "set points 7", "set line path-1 terran ghost marine")
	d.press("space")
	d.sees("2 1VP ●●○ ▲ ⌂ 2 Marines", "2G×", "«1► 2/6 ▲ Ghost, Marine", "Factory ●●○", "7/15 VP", "★ ⌂ your units",
		"╠═")
}

func TestWideEmblemsKeepTheFrames(t *testing.T) {
	d := playing(t, opening, "card terran:build")
	d.press("o 5")
	d.write("漢")
	d.press("enter esc")
	d.fits()
	for line := range strings.Lines(d.screen) {
		if left, _ := split(d.width); strings.Contains(line, "漢 ⌂") && ansi.Cut(line, left-1, left) == "│" {
			return
		}
	}
	t.Fatalf("the frame has moved:\n%s", d.screen)
}

func TestRoutesOfAnyLayoutAreDrawn(t *testing.T) {
	d := playing(t, opening, "set route chau-sara pridewater yes", "set route braken pridewater no")
	d.sees("╔╦═╭ Chau Sara", "║╚═╭ Braken", "╚══╭ Pridewater")
}

func TestStepsAreTickedOffAndExplained(t *testing.T) {
	d := playing(t, opening, "card terran:research zerg:build roll=9")
	d.press("w")
	d.sees("R1 Once for each order", "Source: Eric Pietrocupo's", "9", "Firebat")
	d.press("esc space")
	d.sees("✓ Raise its Barracks", "›□ Put", "*Barracks ●●○")
	d.press("t e")
	d.sees("✓ Raise its Barracks")
}

func TestSeveralUndosListEverythingToPutBack(t *testing.T) {
	d := playing(t, opening, "card terran:build", "card zerg:build")
	d.press("u u")
	d.sees("Path 1 (Chau Sara) has, from the front, 3 Marines.",
		"Path 4 (Pridewater) has, from the front, 4 Zerglings.")
}

func TestUndoSurvivesARestart(t *testing.T) {
	d := playing(t, opening)
	d.press("t e t f u")
	if err := d.talk.Session.Close(); err != nil {
		t.Fatal(err)
	}
	d = drive(t, newApp(nil, nil))
	d.sees("Continue protoss-")
	d.press("enter r")
	d.expect("area braken.3 player")
	d.press("u u")
	d.expect("area braken.2 empty")
}

func TestSecondThoughts(t *testing.T) {
	d := playing(t, opening, "card terran:attack pick=chau-sara.2")
	d.press("m")
	d.choose("Terran's target")
	d.choose("Chau Sara 3")
	d.expect("area chau-sara.3 terran marine*3", "area chau-sara.2 empty")
	d.press("m")
	d.choose("Slip in")
	d.choose("I took")
	d.press("c")
	d.expect("battle chau-sara.3 terran marine*3")
	d.press("m")
	d.choose("Re-roll")
	if typed := d.lastCommand().Typed; !strings.Contains(typed, "luck=") {
		t.Fatalf("the re-roll was %q", typed)
	}
}

func TestAnyFactIsCorrectedInPlace(t *testing.T) {
	d := playing(t, opening)
	d.press("c b")
	d.choose("Units")
	d.choose("Zerg")
	d.choose("Zergling")
	d.press("right enter")
	d.choose("Base")
	d.choose("Zerg")
	d.choose("Limit")
	d.choose("Route to Pridewater")
	d.expect("area chau-sara.2 zerg zergling*2", "base chau-sara.2 zerg", "tile chau-sara.2 conquest 1 4",
		"route chau-sara pridewater yes")
	d.press("esc 2")
	d.choose("Line")
	d.choose("Terran")
	d.choose("Ghost")
	d.choose("Marine")
	d.press("enter")
	d.choose("Active for Terran")
	d.expect("line path-2 terran ghost marine", "active terran path-2")
	d.press("esc tab")
	d.choose("Conquest points")
	d.press("1 2 enter down right")
	d.expect("points 12", "round 2")
	d.choose("Terran Factory")
	d.press("7 enter")
	d.sees("has no level 7")
}

func TestThePromptCompletesAndRefuses(t *testing.T) {
	d := playing(t, opening)
	d.press(": s e tab d e p l tab b r tab tab space y tab enter")
	d.expect("depleted braken.2 yes")
	d.press(": d r a w w enter")
	d.sees("did you mean draw?", ": draww")
	d.press("esc :")
	d.write("rule b4")
	d.press("enter")
	d.sees("B4: When a unit finds", "Source: Eric Pietrocupo's")
}

func TestOwnDiceAndPaperCards(t *testing.T) {
	d := playing(t, opening)
	d.press("o 1 2 esc enter")
	d.choose("Terran researches")
	d.choose("Zerg researches")
	d.sees("Roll 2d6 for Terran's research")
	d.press("1 5")
	d.sees("cannot roll 15")
	d.press("9 1 2")
	if got, want := d.lastCommand().Typed, "card terran:research zerg:research roll=9,12"; got != want {
		t.Fatalf("got %q, want %q", got, want)
	}
	d.press("o 1 2 esc enter")
	d.expect("cards 2")
}

func TestEndCardsAreCounted(t *testing.T) {
	d := playing(t, opening, "set points 14", "set cards 4")
	d.press("e e enter")
	d.expect("result won")

	// The checklist has the event card played after the scoring.
	d = playing(t, opening, "set points 13", "set cards 4", "set ends 1")
	d.press("enter")
	d.sees("You must play every The End Draws Near", "Press e for each End card.", "Draw an event card")
	d.press("+ e enter enter")
	d.expect("result won", "points 15")
}

func TestDefeatIsConfirmed(t *testing.T) {
	d := playing(t, opening, "set area braken.1 empty", "set base braken.1 none", "card terran:build")
	d.press("enter")
	d.sees("Is this defeat?")
	d.choose("I forgot a move")
	d.choose("I took")
	d.press("e")
	d.expect("result none")
	d.press("u")
	d.readOn()
	d.press("enter enter")
	d.sees("Defeat", "Start a new game")
}

func TestTheLogHoldsTheWholeGame(t *testing.T) {
	lines := []string{opening}
	for range 150 {
		lines = append(lines, "set shield yes", "set shield no")
	}
	d := playing(t, lines...)
	d.press("l")
	if log := d.top().(*gameLog); log.whole {
		t.Fatal("the log was read to its start before it was needed")
	}
	d.press(strings.Repeat("pgup ", 20))
	d.sees("you play Protoss against Terran and Zerg")
	d.press("w")
	d.sees("S1 You play one")
}

func TestRulesAndTablesAreLookedUp(t *testing.T) {
	d := playing(t, opening)
	d.press("k")
	d.lacks("Commanders")
	d.lacks("Headquarters")
	d.choose("Research")
	d.sees("R1 Once for each", "R3 On each")
	d.press("esc")
	d.choose("Terran")
	d.sees("Barracks")
}

func TestTheForecastChangesNothing(t *testing.T) {
	d := playing(t, opening)
	before := d.talk.Game.State()
	d.press("f")
	if d.sees("The next card", "★ Braken 1 1VP 0%"); d.talk.Game.State() != before {
		t.Fatal("the forecast changed the game")
	}
}

func TestHelpListsOnlyKeysThatWork(t *testing.T) {
	d := playing(t, opening)
	d.press("?")
	d.sees("Take or leave an area", "The active marker")
	d.lacks("Undo")
	d.lacks("Attack")
	d.press("esc s ?")
	d.sees("Undo", "Lose Air Support")
}

func TestASmallWindowSaysSoAndTakesNoKeys(t *testing.T) {
	d := playing(t, opening)
	d.resize(60, 20)
	d.press("enter")
	d.sees("too small", "60×20", "80×24")
	d.expect("cards 0")
	d.resize(160, 48)
	d.sees("1 conquest", "Why")
}

func TestColoursFollowTheBackground(t *testing.T) {
	d := playing(t, opening)
	for _, paper := range []color.Gray{{Y: 0}, {Y: 255}} {
		d.send(tea.BackgroundColorMsg{Color: paper})
		l := d.look
		for _, style := range append([]lipgloss.Style{l.dim, l.accent, l.key, l.good, l.bad, l.ink("#ffff80"),
			l.ink("#000060")}, l.resources...) {
			if ink := style.GetForeground(); math.Abs(brightness(ink)-brightness(paper)) < 0.39 {
				t.Errorf("%v cannot be read on %v", ink, paper)
			}
		}
	}
}

func TestADamagedSaveSaysSo(t *testing.T) {
	freshUser(t)
	h := saved(t, opening, "draw", "draw")
	path := h.Path()
	info, err := os.Stat(path)
	if err != nil || h.Close() != nil || os.Truncate(path, info.Size()-20) != nil {
		t.Fatal("cannot tear the save", err)
	}
	d := drive(t, newApp(nil, nil))
	d.press("enter")
	d.sees("damaged")
	d.expect("cards 1")
}

func TestAGameThatIsOpenElsewhereIsRefused(t *testing.T) {
	freshUser(t)
	defer saved(t, opening).Close()
	d := drive(t, newApp(nil, nil))
	d.press("enter")
	d.sees("open in another copy", "Set up a new game")
	if len(save.List()) != 1 {
		t.Fatal("the refusal made a save")
	}
}
