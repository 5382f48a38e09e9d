package language

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// reserved is the words of the language that no counter, tag, area or named value may take.
var reserved = strings.Fields(`it self player nobody not and or where at most least round points level roll
	count sum min max distance available ask invaders planets areas paths units neighbours
	holder base yields amount limit depleted planet owner kind flies price area`)

type question struct {
	*lang.Question
	tomlfile.At
	file *Question
}

type table struct {
	dice dice.Dice
	rows []*written // by total
}

type deck struct {
	*lang.Deck
	at    tomlfile.At
	cards []*written
	empty *written
}

func (c *Compiler) declare() {
	f, p := c.file, c.program
	c.declareMap()
	for _, set := range f.Sets {
		if len(set.Value) < 1 || len(set.Value) > lang.MaxMembers {
			c.checker.Add(set.At, "%s must have 1 to %d members; write each as NAME = {}", set.At, lang.MaxMembers)
		} else if c.free(value{At: set.At}, set.ID) {
			c.sets[set.ID] = c.addKind(lang.Kind{Name: set.ID, Members: ids(set.Value)})
		}
	}
	for _, o := range f.Options {
		c.declareOption(o.Ref, &o.Value)
	}
	for _, d := range f.Decks {
		c.declareDeck(d.ID, &d.Value)
	}
	for _, counter := range f.Counters {
		c.declareCounter(counter.Ref, &counter.Value)
	}
	c.declareData()
	c.declareLooks()
	for _, paragraph := range f.Guide {
		p.Guide = append(p.Guide, lang.Paragraph{ID: paragraph.ID, Text: paragraph.Value})
	}
	for _, term := range f.Glossary {
		p.Glossary = append(p.Glossary, lang.Paragraph{ID: term.ID, Text: term.Value})
	}
	for i, q := range f.Questions {
		asked := &lang.Question{ID: q.ID, Type: lang.Truth, Max: 1, Guessed: !q.Value.Simulated.Value().Given()}
		if q.Value.Kind != 0 {
			asked.Type = lang.Number
			asked.Min, asked.Max = c.limits(q.At, q.Value.Min, q.Value.Max)
		}
		c.questions[q.ID], p.Questions = &question{asked, q.At, &f.Questions[i].Value}, append(p.Questions, asked)
	}
	for _, e := range f.Endings {
		ending := &lang.Ending{ID: e.ID, Text: e.Value.Text, Won: e.Value.Result != 0, Origin: origin(e.At)}
		ending.Source = sourceOf(e.At)
		ending.Tally = c.tally("endings."+e.ID, e.At)
		c.endings[e.ID], p.Endings = ending, append(p.Endings, ending)
	}
	for _, o := range f.Orders {
		c.orders[o.ID] = c.write("orders."+o.ID, o.At, o.Value.Value())
		c.orders[o.ID].with = o.Value.With
	}
	for _, t := range f.Tables {
		c.declareTable(t.Ref, &t.Value)
	}
}

func ids[T any](entries tomlfile.Named[T]) (all []string) {
	for _, e := range entries {
		all = append(all, e.ID)
	}
	return all
}

// free tells whether a name may be given to something new.
func (c *Compiler) free(v value, id string) bool {
	switch {
	case !names.Valid(id) || newParser(id, 0).shape != aName || newParser(id, 0).token != id:
		c.problem(v, "%s cannot be a name; start with a letter, and use letters, digits and hyphens", names.Quote(id))
	case slices.Contains(reserved, id):
		c.problem(v, "%s is a word of the language; choose another name", names.Quote(id))
	case c.taken[id] != "":
		c.problem(v, "%s is already %s; choose another name", names.Quote(id), c.taken[id])
	default:
		return true
	}
	return false
}

func (c *Compiler) take(name ref, what string) {
	if c.free(value{At: name.At}, name.ID) {
		c.taken[name.ID] = what
	}
}

func (c *Compiler) addKind(k lang.Kind) lang.Type {
	c.program.Kinds = append(c.program.Kinds, k)
	return lang.FirstOwn + lang.Type(len(c.program.Kinds)-1)
}

func (c *Compiler) deckOf(t lang.Type) *lang.Deck {
	if t < lang.FirstOwn {
		return nil
	}
	return c.program.Kinds[t-lang.FirstOwn].Deck
}

// cells sets aside some of the store.
func (c *Compiler) cells(at tomlfile.At, n int) (first int) {
	first = c.program.Cells
	c.program.Cells += n
	if first <= lang.MaxCells && c.program.Cells > lang.MaxCells {
		c.checker.Add(at, "with %s the game keeps more than %d numbers and cards; use fewer", at, lang.MaxCells)
	}
	return first
}

// among is the place of a name among some, or 0 after a problem.
func (c *Compiler) among(what string, name ref, known []string) int {
	i := slices.Index(known, name.ID)
	if i < 0 {
		c.checker.Unknown(what, name, known)
	}
	return max(i, 0)
}

func (c *Compiler) declareMap() {
	areas := c.file.Areas
	if len(areas) == 0 {
		if lanes := c.file.Lanes; len(lanes) > 0 {
			c.checker.Add(lanes[0].At, "a lane needs a map; list its areas under [areas], as NAME = {}")
		}
		return
	}
	if c.Board {
		c.checker.Add(areas[0].Table(), "[areas] is a map for a pack with no factions or planets; take it out, "+
			"or give a planet the area, under [planets.NAME.areas]")
		return
	}
	m := &lang.Map{Areas: ids(areas), Links: make([]board.Areas, len(areas)), Tags: make([][]string, len(areas))}
	for _, a := range areas {
		c.take(a.Ref, "an area")
	}
	for i, a := range areas {
		for _, link := range a.Value.Links {
			if link.ID == a.ID {
				c.checker.Add(link.At, "%s links to itself; take that out", a.ID)
			}
			other := c.among("area", link, m.Areas)
			m.Links[i].Add(board.Area(other))
			m.Links[other].Add(board.Area(i))
		}
		for _, tag := range a.Value.Tags {
			if c.taken[tag.ID] != "a tag" {
				c.take(tag, "a tag")
			}
			m.Tags[i] = append(m.Tags[i], tag.ID)
		}
	}
	c.declareLanes(m)
	c.declareSpots(m)
	c.program.Map = m
}

func (c *Compiler) limits(at tomlfile.At, low, high int) (lang.Value, lang.Value) {
	if low > high {
		c.checker.Add(at, "the min of %s is above its max; it runs from %d to %d, so change one", at, low, high)
	}
	return lang.Value(low), lang.Value(high)
}

// addCounter starts it at the number nearest 0, unless a start is stated.
func (c *Compiler) addCounter(name ref, counter *lang.Counter, what string, stated bool) {
	within := min(max(counter.Start, counter.Min), counter.Max)
	if stated && within != counter.Start {
		c.checker.Add(name.At, "%s starts outside its min and max; use %d to %d", name.ID, counter.Min, counter.Max)
	}
	c.take(name, what)
	counter.ID, counter.Start, counter.Cell = name.ID, within, c.cells(name.At, c.program.Owners(counter))
	c.counters[name.ID], c.program.Counters = counter, append(c.program.Counters, counter)
	c.declared = append(c.declared, name.At)
}

func (c *Compiler) declareOption(name ref, o *Option) {
	option, chosen := &lang.Counter{About: o.About, Option: true}, o.Default.Value()
	option.Min, option.Max = c.limits(name.At, o.Min, o.Max)
	var choices []string
	for _, choice := range o.Choices {
		if slices.Contains(choices, choice.ID) || !names.Valid(choice.ID) {
			c.checker.Add(choice.At, "%s cannot be a choice; give each once, as a plain name", names.Quote(choice.ID))
		}
		choices = append(choices, choice.ID)
	}
	if choices != nil {
		option.Type = c.addKind(lang.Kind{Name: name.ID, Members: choices})
		option.Min, option.Max = 0, lang.Value(len(choices)-1)
	}
	number, isNumber := chosen.Data.(int64)
	switch text, isText := chosen.Data.(string); {
	case isText && choices != nil:
		option.Start = lang.Value(c.among("choice", ref{ID: names.Fold(text), At: chosen.At}, choices))
	case isNumber && choices == nil:
		option.Start = lang.Value(number)
	case chosen.Given():
		c.problem(chosen, "%s does not fit; write a choice in quotes, or a number if there are none", chosen.At)
	}
	c.addCounter(name, option, "an option", chosen.Given())
}

func (c *Compiler) declareCounter(name ref, file *Counter) {
	counter := &lang.Counter{Start: lang.Value(file.Start), Quiet: file.Quiet, Hidden: file.Hidden}
	counter.Min, counter.Max = c.limits(name.At, file.Min, file.Max)
	for _, per := range file.Per {
		owners := map[string]lang.Type{}
		if c.Board {
			owners = map[string]lang.Type{"invader": lang.Side, "planet": lang.Planet, "path": lang.Path}
		}
		if c.Board || c.program.Map != nil {
			owners["area"] = lang.Area
		}
		for i, k := range c.program.Kinds {
			owners[k.Name] = cmp.Or(owners[k.Name], lang.FirstOwn+lang.Type(i))
		}
		if t, ok := owners[per.ID]; ok {
			counter.Per = append(counter.Per, t)
		} else if len(owners) == 0 {
			c.checker.Add(per.Spelling(),
				"there is no %s to have a counter; add [areas] or [sets.NAME], or take out per",
				names.Quote(per.ID))
		} else {
			c.checker.Unknown("owner", per, keys(owners))
		}
	}
	if len(file.StartIn) > 0 {
		c.declareStands(counter, file)
	}
	c.addCounter(name, counter, "a counter", file.Start != 0)
}

func (c *Compiler) declareDeck(id string, file *Deck) {
	d := &deck{at: file.At, Deck: &lang.Deck{ID: id, Reshuffle: file.Reshuffle, Unseen: file.Unseen}}
	d.Piles = []string{"deck", "discards", "out"}
	for _, pile := range file.Piles {
		if slices.Contains(d.Piles, pile.ID) || pile.ID == "cards" || !names.Valid(pile.ID) {
			c.checker.Add(pile.At, "%s cannot be a new pile; choose another name", names.Quote(pile.ID))
		}
		d.Piles = append(d.Piles, pile.ID)
	}
	kind, staged := lang.Kind{Name: id, Deck: d.Deck, Members: []string{}}, map[int]int{}
	for i, entry := range file.Cards {
		card, to := &entry.Value, file.To
		if card.To.Given() {
			to = card.To
		}
		face := lang.Face{ID: entry.ID, Stage: card.Stage}
		face.Start, face.To = lang.Pile(c.among("pile", card.Start, d.Piles)), lang.Pile(c.among("pile", to, d.Piles))
		if len(d.Cards)+card.Copies > lang.MaxMembers {
			c.checker.Add(entry.At, "%s has more than %d cards; use fewer copies", file.At, lang.MaxMembers)
			break
		}
		for range card.Copies {
			d.Cards, kind.Members = append(d.Cards, i), append(kind.Members, entry.ID)
		}
		if face.Start == lang.Undrawn {
			staged[card.Stage] += card.Copies
		}
		w := c.write("decks."+id+"."+entry.ID, entry.At, card.Value())
		w.deck, w.then, w.group = d, file.Do.Value(), file.At
		d.Faces, d.cards = append(d.Faces, face), append(d.cards, w)
	}
	for _, cards := range staged {
		if cards <= d.Unseen {
			c.checker.Add(file.Key("unseen"), "unseen leaves a stage with no card; lower it, or add cards")
		}
	}
	if file.Empty.Given() {
		d.empty = c.write("decks."+id+" when empty", file.Empty.At, doing(file.Empty.Value()))
		d.empty.group = file.At
	}
	d.Type, d.Cell = c.addKind(kind), c.cells(file.At, len(d.Cards))
	c.decks[id], c.program.Decks = d, append(c.program.Decks, d.Deck)
}

// run reads 3 or 1-3.
func run(key string) (low, high int, ok bool) {
	first, last, _ := strings.Cut(key, "-")
	low, lowErr := strconv.Atoi(first)
	high, highErr := strconv.Atoi(cmp.Or(last, first))
	return low, high, lowErr == nil && highErr == nil && low <= high
}

// cover gives, for each number from low to high, the entry whose run holds it. After a problem it gives nil.
func cover[T any](c *Compiler, at tomlfile.At, entries tomlfile.Named[T], low, high int) []int {
	places := slices.Repeat([]int{-1}, high-low+1)
	for i, e := range entries {
		from, to, ok := run(e.ID)
		if !ok || from < low || to > high {
			c.checker.Add(e.At, "%s is not within %d-%d; write a number, or a run such as %[2]d-%[3]d", e.At, low, high)
			return nil
		}
		for n := from; n <= to; n++ {
			if places[n-low] >= 0 {
				c.checker.Add(e.At, "%s has two rows for %d; change one, or drop the old one with %s = false",
					at, n, entries[places[n-low]].ID)
				return nil
			}
			places[n-low] = i
		}
	}
	if gap := slices.Index(places, -1); gap >= 0 {
		c.checker.Add(at, "%s has no row for %d; add one", at, low+gap)
		return nil
	}
	return places
}

func (c *Compiler) declareTable(name ref, file *Table) {
	d, ok := dice.Parse(file.Dice.ID)
	t := &table{dice: d}
	c.tables[name.ID] = t
	if !ok {
		c.checker.Add(file.Dice.At, badDice)
		return
	}
	if len(file.Rows) == 0 && len(c.checker.Problems) > 0 { // that they are missing has been reported
		return
	}
	var rows []*written
	for _, row := range file.Rows {
		w := c.write("tables."+name.ID+"."+row.ID, row.At, row.Value.Value())
		w.group, rows = name.At, append(rows, w)
	}
	for _, i := range cover(c, name.At, file.Rows, d.Min(), d.Max()) {
		t.rows = append(t.rows, rows[i])
	}
}
