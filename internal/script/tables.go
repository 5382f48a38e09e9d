package script

import (
	"fmt"
	"slices"
	"strings"

	"invader/internal/names"
	"invader/internal/narrate"
	"invader/internal/notation"
	"invader/internal/sheets"
	"invader/rules"
	"invader/rules/event"
)

// tables reads the game's own tables out, a row to a line, as columns mean nothing to a listener.
func (s *Session) tables(line notation.Line) ([]narrate.Entry, error) {
	all := sheets.Of(s.History.Game.Rules.Book)
	var lines []string
	for _, sheet := range all {
		switch line.String() {
		case "":
			lines = append(lines, "tables "+sheet.ID+": "+contents(sheet))
		case sheet.ID:
			return printed(event.TablesLine,
				append(slices.Clip(sheet.Notes), contents(sheet),
					"Add a word of a table's title to have it read out.")), nil
		default:
			lines = append(lines, matching(sheet, line.Words)...)
		}
	}
	if lines == nil {
		return nil, &rules.Refusal{What: "no table is called " + names.Quote(line.String()), Fix: "`tables` lists them"}
	}
	return printed(event.TablesLine, lines), nil
}

func contents(sheet sheets.Sheet) string {
	titles := make([]string, len(sheet.Tables))
	for i, t := range sheet.Tables {
		titles[i] = t.Title
	}
	return strings.Join(titles, "; ") + "."
}

// matching reads out a sheet's tables whose titles, with the sheet's name, hold all of some words.
func matching(sheet sheets.Sheet, words []string) (lines []string) {
	for _, t := range sheet.Tables {
		title := names.Fold(sheet.ID + " " + t.Title)
		if len(words) == 0 || slices.ContainsFunc(words,
			func(word string) bool { return !strings.Contains(title, word) }) {
			continue
		}
		lines = append(lines, sheet.Title+", "+t.Title+".")
		for _, row := range t.Rows {
			var cells []string
			for i, cell := range row {
				if cell != "" {
					cells = append(cells, fmt.Sprint(t.Head[i], ": ", cell))
				}
			}
			lines = append(lines, strings.Join(cells, ". ")+".")
		}
	}
	return lines
}
