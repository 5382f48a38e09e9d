package tests

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/golden"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/script"
	"invader/packs"
	"invader/rules"
	"invader/rules/combat"
	"invader/rules/event"
)

// markdownTable has its headings in the first row.
func markdownTable(rows [][]string) string {
	var out strings.Builder
	for i, row := range rows {
		for _, cell := range row {
			fmt.Fprintf(&out, "| %s ", strings.ReplaceAll(cell, "|", `\|`))
		}
		out.WriteString("|\n")
		if i == 0 {
			out.WriteString(strings.Repeat("|---", len(row)) + "|\n")
		}
	}
	return out.String()
}

func TestRulesPage(t *testing.T) {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		t.Fatal(err)
	}
	voice := narrate.Voice{Table: rules.Table{Book: r.Book}}
	var text strings.Builder
	for _, section := range event.Sections {
		rows := [][]string{{"Rule", "What it says", "Whose"}}
		for rule := section.First; rule < event.RuleCount && strings.HasPrefix(rule.String(), section.Letter); rule++ {
			c := voice.Cite(rule)
			rows = append(rows, []string{c.Name, c.Text, c.Source})
		}
		fmt.Fprintf(&text, "## %s\n\n%s\n", section.Title, markdownTable(rows))
	}
	golden.Section(t, "../docs/rules.md", "rules", text.String())

	rows := [][]string{{"Overlay", "Effect", "Needs"}}
	for _, overlay := range overlays(t) {
		if overlay.Kind == packs.HouseRule {
			rows = append(rows, []string{"`" + overlay.ID + "`", overlay.About, overlay.Needs})
		}
	}
	golden.Section(t, "../docs/rules.md", "house-rules", markdownTable(rows))
}

func TestScriptingPage(t *testing.T) {
	const page = "../docs/scripting.md"
	for name, all := range map[string][]notation.Syntax{"Command": script.Commands(), "Fact": notation.Facts()} {
		rows := [][]string{{name, "Meaning"}}
		for _, s := range all {
			rows = append(rows, []string{"`" + s.Usage + "`", s.About})
		}
		golden.Section(t, page, strings.ToLower(name)+"s", markdownTable(rows))
	}
	golden.Section(t, page, "events", "`"+strings.Join(event.NoKind.Names()[event.Started:event.ShowLine], "`, `")+"`")
	golden.Section(t, page, "limits", markdownTable([][]string{
		{"What", "At most"},
		{"Lines in a script", fmt.Sprint(script.MaxLines)},
		{"Bytes in a line", fmt.Sprint(notation.MaxLine)},
		{"Overlays", fmt.Sprint(packs.MaxOverlays)},
		{"Invaders", fmt.Sprint(board.MaxInvaders)},
		{"Planets, areas and paths", fmt.Sprintf("%d, %d and %d", board.MaxPlanets, board.MaxAreas, board.MaxPaths)},
		{"Units in one list", fmt.Sprint(board.MaxForce)},
		{"Points and rounds", fmt.Sprintf("%d and %d", board.MaxPoints, board.MaxRounds)},
		{"A card's attack or health", fmt.Sprint(combat.MaxValue)},
	}))
	for field := range reflect.TypeFor[narrate.Entry]().Fields() {
		if key, _, _ := strings.Cut(field.Tag.Get("json"), ","); key != "-" {
			explains(t, page, key)
		}
	}
}

func TestCombatPage(t *testing.T) {
	for _, ability := range combat.AbilityNames {
		explains(t, "../docs/combat.md", ability)
	}
}

// explains checks that a word has a row in one of a page's tables.
func explains(t *testing.T, page, word string) {
	t.Helper()
	if !strings.Contains(string(contents(t, page)), "\n| `"+word+"` |") {
		t.Errorf("%s has no row for `%s`", page, word)
	}
}
