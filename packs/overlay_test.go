package packs

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"unicode/utf16"

	"invader/internal/board"
	"invader/internal/game"
	"invader/rules/lang"
)

const red = 1 // in the tiny pack

// raises is the building that a row names first.
func raises(row *lang.Rule) string {
	step := row.Do[0]
	if step.Act == lang.If {
		step = step.Do[0]
	}
	return step.Args[1].Text
}

func TestAnOverlayChangesOneRow(t *testing.T) {
	r := sound(t, "[factions.red.research]\n2 = { raise = \"cave\", source = \"guide\" }")
	var raised []string
	var sources []board.Source
	for _, row := range r.Research[red].Rows {
		raised, sources = append(raised, raises(row.Rule)), append(sources, row.Source)
	}
	if !slices.Equal(raised, []string{"camp", "cave", "camp", "cave"}) ||
		!slices.Equal(sources, []board.Source{board.House, board.Guide, board.House, board.House}) {
		t.Errorf("the table raises %v, with sources %v", raised, sources)
	}
}

func TestTheLatestFilesRowWins(t *testing.T) {
	r := sound(t, "[factions.red.research]\n2 = { raise = \"cave\" }",
		"[factions.red.research]\n1-3 = { raise = \"camp\" }")
	if raises(r.Research[red].Row(2).Rule) != "camp" {
		t.Error("the first overlay's row outlived the second's")
	}
}

func TestEntriesAreDroppedAndReplaced(t *testing.T) {
	for text, want := range map[string]string{
		"[deck.cards]\n2 = false\nnew = { orders = \"red:build\" }":    "1 3 new",
		"[deck.cards]\nx = { orders = \"red:build\" }\nReplace = true": "x",
	} {
		var ids []string
		for _, card := range sound(t, text).Deck.Cards {
			ids = append(ids, card.ID)
		}
		if got := strings.Join(ids, " "); got != want {
			t.Errorf("%s\ngave cards %s, want %s", text, got, want)
		}
	}
}

func TestAUnitsOwnTableTakesOverFromASharedOne(t *testing.T) {
	r := sound(t, "[combat.giant]\n1-2 = { attack = 9, health = 9 }")
	raider, giant := r.Factions[red].Units[0], r.Factions[red].Units[1]
	if r.Combat.Row(giant, false, 1).Attack != 9 || r.Combat.Row(raider, false, 1).Attack != 1 {
		t.Error("the giant's table is not its own")
	}
}

func TestAChangeIsNotCreditedToTheOriginal(t *testing.T) {
	before := mustLoad(t, "garden")
	r := mustLoad(t, "garden", write(t, t.TempDir(), "mine.toml", `
factions.bee.units.guard.figures = 1
planets.roses.areas.2 = { limit = 9 }
deck.cards.1 = { orders = "ant:attack", buildings = "A" }`))
	sources := func(r *game.Rules) [3]board.Source {
		return [...]board.Source{r.Units[r.Factions[0].Basic].Source, r.Tiles[0].Source, r.Deck.Cards[0].Source}
	}
	if sources(before) != [...]board.Source{board.Ours, board.Ours, board.Ours} || sources(r) != [3]board.Source{} {
		t.Errorf("the sources went from %v to %v", sources(before), sources(r))
	}
}

func TestAFileCanStateOneSourceForAllItsRows(t *testing.T) {
	r := sound(t, `source = "guide"
[factions.red.research]
1 = { raise = "cave" }
2 = { raise = "cave", source = "game" }
[support.giant]
1-2 = {}`, "[factions.red.research]\n3 = { raise = \"cave\" }")
	rows := r.Research[red].Rows
	got := []board.Source{
		rows[0].Source, rows[1].Source, rows[2].Source, r.Factions[red].Source,
		r.Combat.Row(r.Factions[red].Units[1], true, 1).Source,
	}
	if want := []board.Source{
		board.Guide, board.BoardGame, board.House, board.House, board.Guide,
	}; !slices.Equal(got, want) {
		t.Errorf("the sources are %v, want %v", got, want)
	}
}

func TestOrdinaryVariationsGiveTheSameRules(t *testing.T) {
	text := strings.NewReplacer("planets.isle", `planets."Île-Ω"`).Replace(tinyText(t))
	wide := []byte{0xff, 0xfe}
	for _, unit := range utf16.Encode([]rune(text)) {
		wide = append(wide, byte(unit), byte(unit>>8))
	}
	load := func(name, text string) *game.Rules {
		return mustLoad(t, filepath.Dir(write(t, t.TempDir(), filepath.Join("my päck #1", name), text)))
	}
	want := load(mainFile, text)
	for name, variant := range map[string]string{
		"BOM":    "\ufeff" + text,
		"CRLF":   strings.ReplaceAll(text, "\n", "\r\n"),
		"UTF-16": string(wide),
		"spacing": strings.NewReplacer(" = ", "\t=  ", "\n", " \n  ", "raider*2", " raider * 2 ", "red:", "red : ",
			"1-3", `"1 - 3"`).Replace(text),
		"case": strings.NewReplacer(`"raider`, `"RAIDER`, "red:attack", "Red:Attack", "target", "Target", `"B"`,
			`"b"`, "d4", "D4", "[combat.raider", "[Combat.Raider").Replace(text),
		"hyphens":    strings.ReplaceAll(text, "_dice", "-dice"),
		"decomposed": strings.ReplaceAll(text, "Î", "I\u0302"),
		"bare items": strings.NewReplacer(`["raider*2"]`, `"raider*2"`, `["red:attack"]`, `"red:attack"`).Replace(text),
	} {
		if variant == text || !sameRules(load("PACK.TOML", variant), want) {
			t.Errorf("%s changes the rules, or is no variation", name)
		}
	}
}

func TestAnotherEncodingIsNamed(t *testing.T) {
	for _, text := range []string{"[game]\nname = \"Caf\xe9\"", "\n[planets.\"caf\xe9\"]"} {
		_, err := Load(game.Recipe{With: []string{write(t, t.TempDir(), "old.toml", text)}})
		wantError(t, err, "old.toml:2: ", "save the file as UTF-8")
	}
}

func TestANameNeverHoldsALineBreak(t *testing.T) {
	r := sound(t, "[planets.\"new\\r\\n\\u0085isle\"]\nareas.1 = { limit = 1 }\ndealt = false")
	if tile := r.Tiles[1]; tile.ID != "new-isle" || tile.Title != "New Isle" {
		t.Errorf("the planet is %q, titled %q", tile.ID, tile.Title)
	}
}

func TestTheUsersFolderIsSearched(t *testing.T) {
	dir := ownFolder(t)
	write(t, dir, "packs/My Game/pack.toml", tinyText(t))
	write(t, dir, "packs/notes.txt", "")
	write(t, dir, "overlays/Long Game.toml", "game.target = 99")
	write(t, dir, "overlays/elsewhere.toml", "overlay.pack = \"garden\"")
	if got := Names(); got[len(got)-1] != "my-game" || slices.Contains(got, "notes.txt") {
		t.Errorf("the packs are %v", got)
	}
	if r := mustLoad(t, "my_game", "long-game"); r.Target != 99 || r.Name != "Tiny" {
		t.Errorf("loaded %s, with target %d", r.Name, r.Target)
	}
	p, err := Find("my-game")
	if err != nil {
		t.Fatal(err)
	}
	defer p.Close()
	if got := p.OverlayNames(); !slices.Contains(got, "long-game") || slices.Contains(got, "elsewhere") {
		t.Errorf("its overlays are %v", got)
	}
}
