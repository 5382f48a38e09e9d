package language_test

import (
	"fmt"
	"os"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/packs"
)

func fileText(t testing.TB, name string) string {
	t.Helper()
	text, err := os.ReadFile(name)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

// alone compiles rules as a pack with no board, which messages call pack.toml.
func alone(text string) (*game.Rules, error) {
	return packs.Compile(game.Recipe{}, []game.File{
		{Name: "game.toml", Text: "game.name = 'Test'"}, {Name: "pack.toml", Text: text},
	})
}

// onTiny compiles overlays, which messages call a.toml, b.toml and so on, on the tiny pack.
func onTiny(t testing.TB, overlays ...string) (*game.Rules, error) {
	files := []game.File{{Name: "pack.toml", Text: fileText(t, "../testdata/tiny/pack.toml")}}
	for i, text := range overlays {
		files = append(files, game.File{Name: fmt.Sprintf("%c.toml", 'a'+i), Text: text})
	}
	return packs.Compile(game.Recipe{}, files)
}

// table is a game with a narrator.
type table struct {
	*game.Game
	t        testing.TB
	narrator *narrate.Narrator
}

func listenTo(t testing.TB, r *game.Rules) *table {
	tb := &table{Game: game.New(r), t: t}
	tb.narrator = narrate.New(tb.Game)
	tb.Listen(tb.narrator)
	return tb
}

// sit starts a game by some rules that must be sound. The player is the first faction, if there is any.
func sit(t testing.TB, r *game.Rules, err error) *table {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	tb := listenTo(t, r)
	start := "new seed=1"
	if r.HasBoard() {
		start += " player=" + r.Factions[0].ID
	}
	tb.play(start)
	return tb
}

func (tb *table) try(line string) error {
	if fact, expects := strings.CutPrefix(line, "expect "); expects {
		return tb.expect(fact)
	}
	c, err := notation.ParseText(tb.Game, line)
	if err != nil {
		return err
	}
	return tb.Apply(c)
}

func (tb *table) expect(fact string) error {
	line, err := notation.Cut(fact)
	if err != nil {
		return err
	}
	verdict, err := notation.Expect(tb.Game, line)
	if err == nil && !verdict.Holds {
		err = fmt.Errorf("%+v", verdict)
	}
	return err
}

func (tb *table) play(lines ...string) {
	tb.t.Helper()
	for _, line := range lines {
		if err := tb.try(line); err != nil {
			tb.t.Fatalf("%s: %v", line, err)
		}
	}
}
