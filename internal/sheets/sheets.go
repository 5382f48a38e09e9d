// Package sheets lays a pack out as reference sheets, with exact odds and the
// source of every row: as text, or as a page to print.
//
// A sheet is the tables of one faction, of the deck, of the planets or of written rules.
// A leaf is one printed side of action cards. A mat is a pack's own map, printed to play on.
package sheets

import (
	"fmt"
	"slices"
	"strings"

	"invader/dice"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
)

// Sheet is the tables of one faction, of the deck, of the planets or of written rules.
type Sheet struct {
	ID, Title string
	Colour    string // #rrggbb, if it is a faction's
	Notes     []string
	Tables    []Table
}

// Table is a grid of text.
type Table struct {
	Title  string
	Source string // of every row; if they differ, it is the last column
	Head   []string
	Rows   [][]string
	Dice   bool // its first columns are totals and odds
	Prose  bool // its cells are sentences, which need a page's whole width
	Small  bool // one of many alike, which a page sets side by side
}

func (t *Table) add(cells ...string) { t.Rows = append(t.Rows, cells) }

// Of is a sheet for each faction, then the player's, the deck's, the planets' and the written rules'.
func Of(book *rules.Book) []Sheet {
	w := writerOf(book)
	all := w.factions()
	all = append(all, w.player()...)
	if len(w.Deck.Cards) > 0 {
		all = append(all, w.deck())
	}
	if w.HasBoard() {
		all = append(all, w.planets())
	}
	all = append(all, w.written()...)
	for _, s := range all {
		for i := range s.Tables {
			s.Tables[i].creditOnce()
		}
	}
	return all
}

// Only is the sheets with these ids, in their usual order; with no ids, it is all.
func Only(book *rules.Book, ids []string) ([]Sheet, error) {
	all := Of(book)
	known := names.Each(slices.Values(all), func(s Sheet) string { return s.ID })
	wanted := names.Each(slices.Values(ids), names.Fold)
	for _, id := range wanted {
		if !slices.Contains(known, id) {
			return nil, fmt.Errorf("unknown sheet %s; %s", names.Quote(id), names.Suggest(id, known))
		}
	}
	return slices.DeleteFunc(all, func(s Sheet) bool { return wanted != nil && !slices.Contains(wanted, s.ID) }), nil
}

const deckSheet, guideSheet = "deck", "guide"

const sourceColumn = "Source"

// creditOnce moves a source that every row shares from the last column to the title.
func (t *Table) creditOnce() {
	last := len(t.Head) - 1
	differs := func(row []string) bool { return row[last] != t.Rows[0][last] }
	if t.Head[last] != sourceColumn || slices.ContainsFunc(t.Rows, differs) {
		return
	}
	t.Source = t.Rows[0][last]
	t.Head = t.Head[:last]
	for i := range t.Rows {
		t.Rows[i] = t.Rows[i][:last]
	}
}

// writer words a book that is not in play.
type writer struct{ narrate.Voice }

func writerOf(book *rules.Book) writer { return writer{narrate.Voice{Table: rules.Table{Book: book}}} }

// odds is "5/36 (13.9%)". The fraction is not reduced, so that a table's rows compare at a glance.
func odds(ways, all int) string {
	percent := strings.TrimSuffix(fmt.Sprintf("%.1f", 100*float64(ways)/float64(all)), ".0")
	switch {
	case ways > 0 && percent == "0":
		percent = "<0.1"
	case ways < all && percent == "100":
		percent = ">99.9"
	}
	return fmt.Sprintf("%d/%d (%s%%)", ways, all, percent)
}

// outcome is what a total gives, and whose row says so.
type outcome struct{ text, source string }

// rolls is a dice table, with each run of like totals on one row.
func rolls(title, heading string, d dice.Dice, row func(i int) outcome) Table {
	t := Table{Title: title, Dice: true, Head: []string{d.String(), "Odds", heading, sourceColumn}}
	ways, all := d.Ways()
	first, sum := 0, 0
	for last := range ways {
		sum += ways[last]
		gives := row(last)
		if last+1 < len(ways) && row(last+1) == gives {
			continue
		}
		totals := fmt.Sprint(d.Min() + first)
		if last > first {
			totals += fmt.Sprint("-", d.Min()+last)
		}
		t.add(totals, odds(sum, all), names.Capital(gives.text), gives.source)
		first, sum = last+1, 0
	}
	return t
}
