package tests

import (
	"bytes"
	"fmt"
	"math/rand/v2"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/notation"
	"invader/internal/save"
	"invader/packs"
	"invader/rules"
)

// releasedCommit is the last release that wrote format version 1.
const releasedCommit = "688ddb9"

// released is the path of that release's program.
type released string

// releasedSource is a folder with some of that release's files, or else all.
func releasedSource(t *testing.T, paths ...string) string {
	if testing.Short() {
		t.Skip("the released files take too long for -short")
	}
	source, err := exec.Command("git", append([]string{"-C", "..", "archive", releasedCommit}, paths...)...).Output()
	if err != nil {
		t.Skipf("git cannot give the released commit %s: %v", releasedCommit, err)
	}
	unpack := exec.Command("tar", "-x")
	unpack.Dir, unpack.Stdin = t.TempDir(), bytes.NewReader(source)
	if out, err := unpack.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return unpack.Dir
}

func buildReleased(t *testing.T) released {
	build := exec.Command("go", "build", "-trimpath", "-o", ".", "./cmd/invader")
	build.Dir = releasedSource(t)
	if out, err := build.CombinedOutput(); err != nil {
		t.Fatalf("%v\n%s", err, out)
	}
	return released(filepath.Join(build.Dir, "invader"))
}

func (r released) run(script string, flags ...string) (string, error) {
	cmd := exec.Command(string(r), append([]string{"run", "-"}, flags...)...)
	cmd.Stdin = strings.NewReader(script)
	out, err := cmd.CombinedOutput()
	return string(out), err
}

// releasedOpenings is the options of a `new` for every kind of game.
func releasedOpenings(t *testing.T) []string {
	own, overlay := filepath.Join(t.TempDir(), "mine"), filepath.Join(t.TempDir(), "house.toml")
	noError(t, os.WriteFile(overlay, []byte("[game]\ntarget = 12\n"), 0o600))
	var all []string
	for _, race := range []string{"terran", "zerg", "protoss"} {
		for _, options := range []string{"", "with=headquarters", "with=brood-war,headquarters commander=raider"} {
			all = append(all, "player="+race+" "+options)
		}
	}
	for _, with := range []string{
		"active-path-builds", "brood-war", "brood-war,dark-templar-morph", "easy", "hard", "one-colour",
		"two-step-depletion", "easy,hard", "hard,easy", "brood-war,hard", "one-colour,two-step-depletion",
		"hard,headquarters", `"` + overlay + `"`,
	} {
		all = append(all, "player=zerg with="+with)
	}
	for _, commander := range []string{"raider", "rusher", "turtle", "zerg:mastermind", "player:turtle"} {
		all = append(all, "player=terran commander="+commander)
	}
	garden, err := packs.Load(game.Recipe{Pack: "garden"})
	noError(t, err)
	for _, f := range garden.Factions {
		if f.Playable {
			for _, options := range []string{"", "with=hardy-plants", "with=headquarters"} {
				all = append(all, "pack=garden player="+f.ID+" "+options)
			}
		}
	}
	return append(all, splashTable, `player=protoss pack="`+own+`"`)
}

// A splash with several victims is too rare to be left to chance.
const splashTable = "player=zerg planets=chau-sara:2,braken:1,pridewater:2 home=braken.1"

var splashBattle = []string{
	"set area pridewater.2 terran marine firebat ghost", "attack pridewater.2 units=hydralisk",
	"battle play 9/9 ability=splash-any", "battle splash marine",
}

func noError(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// proposals is commands that a player might give next, of which some will be refused.
func proposals(g *game.Game, random *rand.Rand) []string {
	t := g.Table()
	unit := func(side board.Side) string {
		units := t.Faction(side).Units
		return t.Units[units[random.IntN(3)%len(units)]].ID
	}
	army := unit(board.Player) + "*2"
	if g.Battle.Open {
		theirs := t.Units[g.Battle.Invaders().At(0)].ID
		switch t.Pending() {
		case rules.WhoFights:
			return []string{"battle units " + army, "battle units " + army, "battle won", "battle lost"}
		case rules.WhichCard:
			return []string{
				"battle play", "battle play 9/9 ability=splash-any", "battle play 9/9 ability=splash-any",
				"battle kill " + theirs, "battle withdraw " + theirs, "battle auto", "battle pair " + pairing(t),
			}
		}
		return []string{
			"battle done", "battle splash " + unit(board.Player),
			"battle splash " + theirs, "battle spare " + theirs, "reroll",
		}
	}
	area := func(among board.Areas) string {
		if among == 0 {
			among = t.Areas
		}
		return t.AreaID(slices.Collect(among.All())[random.IntN(among.Len())])
	}
	side := g.Sides.First()
	held, invader := area(g.Garrisons(side)), t.SideID(side)
	all := []string{
		"draw", "draw", "regroup", "autoplay 3", "undo", "reroll", "override 1 7", "slip set points 3",
		"card " + invader + ":attack", "attack " + held, "attack " + held + " units=" + army,
		"set area " + area(t.Areas) + " player " + army, "set area " + area(t.Areas) + " player",
	}
	if g.HQ != nil {
		blockade := fmt.Sprintf("%s blockade %s %s %s", invader, t.PlanetID(0), t.PlanetID(1), unit(side))
		all = append(all, "set operation "+blockade, "set operation "+blockade)
		for _, order := range slices.Repeat(g.HQ.Orders(), 2) {
			all = append(all, notation.SpellMove(g, order))
		}
	}
	return all
}

// pairing spells the open battle's skirmishes, the last first.
func pairing(t rules.Table) string {
	f := &t.Battle.Fight
	var words []string
	for _, posts := range slices.Backward(f.Skirmishes[:f.Count]) {
		var camps []string
		for camp, post := range posts {
			units := []string{t.Units[f.Teams[camp].Units.At(int(post.Front))].ID}
			for member := range post.Behind.All() {
				units = append(units, t.Units[f.Teams[camp].Units.At(int(member))].ID)
			}
			camps = append(camps, strings.Join(units, "+"))
		}
		words = append(words, strings.Join(camps, "/"))
	}
	return strings.Join(words, " ")
}

// The released program plays each game a command at a time, and every save that it leaves is tried here.
func TestSavesOfTheReleasedProgram(t *testing.T) {
	old, stoppedAfter := buildReleased(t), []string{}
	for seed, options := range releasedOpenings(t) {
		t.Run(options, func(t *testing.T) {
			if _, own, ok := strings.Cut(options, `pack="`); ok {
				source := os.DirFS(filepath.Join(filepath.Dir(string(old)), "packs", "starcraft"))
				noError(t, os.CopyFS(strings.TrimSuffix(own, `"`), source))
			}
			path, random := filepath.Join(t.TempDir(), "game.save"), rand.New(rand.NewPCG(uint64(seed), 0))
			out, err := old.run(fmt.Sprintf("new seed=%d rounds=4 %s\nautoplay 4\nshow", seed, options), "--save", path)
			if err != nil {
				t.Fatal(out)
			}
			g := triesReleasedSave(t, path, out)
			take := func(command string) {
				if out, err := old.run(command+"\nshow", "--from", path, "--save", path); err == nil {
					g, stoppedAfter = triesReleasedSave(t, path, out), append(stoppedAfter, command)
				}
			}
			if options == splashTable {
				for _, command := range splashBattle {
					take(command)
				}
			}
			for range 22 {
				commands := proposals(g, random)
				take(commands[random.IntN(len(commands))])
			}
			take("autoplay")
			if !g.Over() {
				t.Error("the released program did not finish the game")
			}
			s := openCopy(t, path)
			execute(t, s, "undo")
			if out, _ := old.run("show", "--from", s.History.Path()); !strings.Contains(out, "upgrade to open it") {
				t.Errorf("of a save that was played on, the released program says\n%s", out)
			}
		})
	}
	t.Logf("%d saves", len(stoppedAfter))
	for _, kind := range []string{
		"draw", "card", "regroup", "undo", "reroll", "override", "slip", "attack", "intercept", "set operation",
		"battle units", "battle pair", "battle play", "battle splash", "battle kill", "battle spare",
		"battle withdraw", "battle done", "battle auto", "battle won", "battle lost",
	} {
		if !slices.ContainsFunc(stoppedAfter, func(command string) bool { return strings.HasPrefix(command, kind) }) {
			t.Errorf("no save was made after `%s`", kind)
		}
	}
}

// triesReleasedSave checks a copy of a save against what the released `show` printed, and gives the game in it.
func triesReleasedSave(t *testing.T, path, printed string) *game.Game {
	t.Helper()
	s := openCopy(t, path)
	h := s.History
	defer func() { noError(t, h.Close()) }()
	stood := h.Game.Fork()
	if h.Notice != "" || !bytes.Equal(contents(t, h.Path()), contents(t, path)) {
		t.Fatalf("opening it says %q, or changes it", h.Notice)
	}
	// A state that is refused would be played again without a word, so the newest is read on its own.
	for _, line := range slices.Backward(h.Lines) {
		if line.Step > 0 {
			body, err := line.Read()
			noError(t, err)
			noError(t, notation.Restore(stood.Fork(), &body.State))
			break
		}
	}
	record, err := notation.RecordOf(stood)
	noError(t, err)
	again := stood.Fork()
	noError(t, notation.Restore(again, &record))
	if again.State() != stood.State() {
		t.Fatalf("its state changes when it is written anew as\n%s", record)
	}
	if got, want := releasedFacts(notation.Show(stood)), releasedFacts(strings.Split(printed, "\n")); got != want {
		t.Fatalf("it shows\n%s\nwant\n%s", got, want)
	}
	// A script can no longer name two difficulties.
	if _, err := packs.Load(stood.Rules.Recipe); err == nil && stood.Battle.Open && stood.Turn.Open() {
		if _, err := h.Export(); err != nil {
			t.Errorf("in the middle of a card: %v", err)
		}
	}
	undone := 0
	for ; h.CanUndo(); undone++ {
		_, err := h.Undo()
		noError(t, err)
	}
	for range undone {
		_, err := h.Redo()
		noError(t, err)
	}
	if h.Game.State() != stood.State() {
		t.Fatal("undoing and redoing it all ends somewhere else")
	}
	if !stood.Over() {
		execute(t, s, "autoplay")
	}
	log, err := save.Parse(h.Path(), contents(t, h.Path()))
	noError(t, err)
	if !h.Game.Over() || log.Notice != "" || len(log.Lines) != len(h.Lines) {
		t.Fatalf("it is not played to its end and saved: %s", log.Notice)
	}
	return stood
}

// releasedFacts is those of some lines that are `set` lines which both programs know, sorted.
func releasedFacts(lines []string) string {
	lines = slices.DeleteFunc(lines, func(line string) bool {
		fact, isSet := strings.CutPrefix(line, "set ")
		name, _, _ := strings.Cut(fact, " ")
		return !isSet || name == "played" || name == "mind" || name == "income" ||
			strings.HasPrefix(fact, "building player ")
	})
	slices.Sort(lines)
	return strings.Join(slices.Compact(lines), "\n")
}
