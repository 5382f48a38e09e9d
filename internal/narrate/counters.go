package narrate

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/rules/event"
	"invader/rules/lang"
)

// machine is the game's, calling things by their titles. It needs a game.
func (v Voice) machine() *lang.Machine {
	if v.engine.Namer == nil {
		v.engine.Namer = v.memberTitle
	}
	return v.engine.Machine()
}

// memberTitle is what a written rule calls one of the things on a board, or "".
func (v Voice) memberTitle(t lang.Type, member lang.Value) string {
	if t == lang.Side && member == lang.Value(board.Nobody) {
		return "nobody"
	}
	id := v.MemberID(t, member)
	if id == "" {
		return ""
	}
	switch t {
	case lang.Side:
		return v.Side(board.Side(member))
	case lang.Area:
		return v.Area(board.Area(member))
	case lang.Planet:
		return v.planet(board.Planet(member))
	case lang.Path:
		return v.Path(board.Path(member))
	case lang.Place:
		return v.Place(board.Place(member))
	case lang.Figure:
		return v.title(v.Figure(member).Unit)
	case lang.Unit:
		return v.title(board.Unit(member))
	case lang.Resource:
		return v.Resources[member].Title
	case lang.Building:
		return v.Faction(board.Side(member / board.MaxBuildings)).Buildings[member%board.MaxBuildings].Title
	}
	return lang.Noun(id)
}

// member is the title of any member.
func (v Voice) member(t lang.Type, member lang.Value) string {
	if own := v.Program.Members(t); own != nil {
		return v.Program.Title(own[member])
	}
	return v.memberTitle(t, member)
}

// located is member, with the place of a figure.
func (v Voice) located(t lang.Type, member lang.Value) string {
	if t == lang.Figure {
		return v.Unit(v.Figure(member).Unit) + " at " + v.Place(v.Figure(member).Place)
	}
	return v.member(t, member)
}

// cards is "Muster and 2 × March".
func (v Voice) cards(d *lang.Deck, cards lang.Set) string {
	var parts []string
	copies := make([]int, len(d.Faces))
	for card := range cards.All() {
		copies[d.Cards[card]]++
	}
	for face, n := range copies {
		if title := v.Program.Title(d.Faces[face].ID); n == 1 {
			parts = append(parts, title)
		} else if n > 1 {
			parts = append(parts, fmt.Sprint(n, " × ", title))
		}
	}
	return names.And(parts)
}

// cell is a counter of some owners.
type cell struct {
	*lang.Counter
	owners [2]lang.Value
}

// cells is a counter for each of its owners that is in the game.
func (v Voice) cells(c *lang.Counter) iter.Seq[cell] {
	return func(yield func(cell) bool) {
		for _, first := range v.owners(c, 0) {
			for _, second := range v.owners(c, 1) {
				if !yield(cell{c, [2]lang.Value{first, second}}) {
					return
				}
			}
		}
	}
}

// Owners is each pair of a counter's owners that is in the game.
func (v Voice) Owners(c *lang.Counter) (all [][2]lang.Value) {
	for one := range v.cells(c) {
		all = append(all, one.owners)
	}
	return all
}

func (v Voice) owners(c *lang.Counter, i int) (all []lang.Value) {
	if i >= len(c.Per) {
		return []lang.Value{0}
	}
	inPlay := board.FirstN[uint8](len(v.Program.Members(c.Per[i])))
	if inPlay == 0 {
		inPlay = v.machine().Host.All(c.Per[i], 0)
	}
	for member := range inPlay.All() {
		all = append(all, lang.Value(member))
	}
	return all
}

// whereabouts parts a cell's owners into the place that it is at, such as "in the Woods", and the others.
func (v Voice) whereabouts(c cell) (preposition, place string, others []string) {
	for i, t := range c.Per {
		name := v.member(t, c.owners[i])
		switch {
		case place != "" || t != lang.Area && t != lang.Planet && t != lang.Path:
			others = append(others, name)
		case t != lang.Area:
			preposition, place = "on", name
		case v.Program.Map != nil:
			preposition, place = "in", v.linkedArea(c.owners[i])
		default:
			preposition, place = "in", name
		}
	}
	return preposition, place, others
}

// linkedArea is "the Woods".
func (v Voice) linkedArea(area lang.Value) string {
	return "the " + strings.TrimPrefix(v.member(lang.Area, area), "The ")
}

// stander is the piece that stands in the area which a cell holds.
func (v Voice) stander(c cell) string {
	if len(c.Per) == 0 {
		return "the " + c.Noun()
	}
	return v.member(c.Per[0], c.owners[0])
}

// instruction says how to take a counter from one number to another.
func (v Voice) instruction(c cell, from, to lang.Value) string {
	if c.Stands() {
		return fmt.Sprintf("Move %s from %s to %s.", v.stander(c), v.linkedArea(from), v.linkedArea(to))
	}
	preposition, place, others := v.whereabouts(c)
	if c.Pieces() && place != "" {
		number, noun, _ := strings.Cut(c.Amount(max(to-from, from-to)), " ")
		pieces := sentences(number, strings.Join(others, " "), noun)
		switch {
		case from == 0:
			return fmt.Sprintf("Put %s %s %s.", pieces, preposition, place)
		case to > from:
			return fmt.Sprintf("Put %s %s %s, making %d.", pieces, preposition, place, to)
		case to == 0:
			return fmt.Sprintf("Take %s from %s, leaving none.", pieces, place)
		}
		return fmt.Sprintf("Take %s from %s, leaving %d.", pieces, place, to)
	}
	if c.Pieces() && len(c.Per) == 1 && v.Program.OnMap(c.Per[0]) {
		return carried(c, others[0], from, to)
	}
	verb := "Raise"
	if to < from {
		verb = "Lower"
	}
	return fmt.Sprintf("%s %s to %d.", verb, v.cellName(c), to)
}

// carried is the instruction for pieces that go about the map with their owner.
func carried(c cell, owner string, from, to lang.Value) string {
	pieces := c.Amount(max(to-from, from-to))
	switch {
	case from == 0:
		return fmt.Sprintf("Give %s %s.", owner, pieces)
	case to > from:
		return fmt.Sprintf("Give %s %s, making %d.", owner, pieces, to)
	case to == 0:
		return fmt.Sprintf("Take %s from %s, leaving none.", pieces, owner)
	}
	return fmt.Sprintf("Take %s from %s, leaving %d.", pieces, owner, to)
}

// cellName is "the alarm", "Red's siege" or "the blight in the Woods".
func (v Voice) cellName(c cell) string {
	preposition, place, others := v.whereabouts(c)
	name := "the " + c.Noun()
	if len(c.Per) == 1 && c.Per[0] == lang.Side {
		name = others[0] + "'s " + c.Noun()
	} else if others != nil {
		name += " of " + names.And(others)
	}
	return sentences(name, preposition, place)
}

func (n *Narrator) capped(h lang.Happening) {
	if h.Secret || h.Step == nil {
		return
	}
	way := "above"
	if h.To == h.Counter.Min {
		way = "below"
	}
	name := names.Capital(n.cellName(cell{h.Counter, h.Owners}))
	n.passedOver(event.Counted, h, fmt.Sprintf("%s cannot go %s %d.", name, way, h.To))
}

// change is an entry that tells of a counter, with where the counter stood before it.
type change struct {
	cell
	from  lang.Value
	entry int
}

// counted tells a counter's change. Changes with nothing else said between them are one move for the hands.
func (n *Narrator) counted(h lang.Happening) {
	if h.Secret {
		return
	}
	c := cell{h.Counter, h.Owners}
	text := n.instruction(c, h.From, h.To)
	if h.Quiet {
		n.detail(event.Counted, h, text)
		return
	}
	n.headSection()
	i := slices.IndexFunc(n.changes, func(earlier change) bool { return earlier.cell == c })
	if i < 0 {
		e := n.tell(n.eventOf(event.Counted, h), Step, "%s", text)
		if paid := n.latest(event.Acted); h.Step == nil && paid != nil {
			e.Why, e.Rules, e.Source = []string{"That is the action's cost."}, paid.Rules, paid.Source
		}
		n.changes = append(n.changes, change{c, h.From, len(n.entries) - 1})
		return
	}
	from, e := n.changes[i].from, &n.entries[n.changes[i].entry]
	if len(e.Why) < mostTucked {
		var later Entry
		n.credit(&later)
		e.absorb(append(n.reasons, later.Why...), later.Rules)
	}
	n.reasons = nil
	e.Role, e.Text = Step, n.instruction(c, from, h.To)
	if from == h.To {
		e.Role, e.Text = Detail, lang.Label(c.ID)+": the changes cancel out."
	}
}

// setCounters tells the options, and the counters that do not start at 0.
func (n *Narrator) setCounters() {
	ev := &event.Event{Kind: event.Counted}
	if options := n.counterLines(func(c *lang.Counter) bool { return c.Option }); options != nil {
		n.tell(ev, Note, "%s", sentences(options...))
	}
	for _, c := range n.Program.Counters {
		switch {
		case c.Option || c.Hidden || c.Quiet:
		case c.Stands():
			n.tell(ev, Step, "Put %s.", n.Starts(c))
		case c.Start != 0:
			n.tell(ev, Step, "%s", sentences("Set the", c.Noun(), "to", fmt.Sprint(c.Start)+n.ForEach(c)+"."))
		}
	}
}

// Starts is where the owners of a counter that holds an area start: "Red in the Woods and Blue in the Town".
func (v Voice) Starts(c *lang.Counter) string {
	var parts []string
	for i, area := range c.Starts {
		parts = append(parts, v.stander(cell{c, [2]lang.Value{lang.Value(i)}})+" in "+v.linkedArea(area))
	}
	return names.And(parts)
}

// ForEach is " for each area", or "" for a counter with no owners.
func (v Voice) ForEach(c *lang.Counter) string {
	if len(c.Per) == 0 {
		return ""
	}
	kind := func(t lang.Type) string { return v.Speaker().Kind(t, false) }
	return " for each " + names.And(names.Each(slices.Values(c.Per), kind))
}

// counterLines gives a line to each of some counters, leaving out owners that have 0.
func (v Voice) counterLines(wanted func(*lang.Counter) bool) (lines []string) {
	for _, c := range v.Program.Counters {
		if !wanted(c) {
			continue
		}
		var parts []string
		store := v.Store()
		for one := range v.cells(c) {
			value := lang.Value(store[v.Program.Cell(c, one.owners)])
			preposition, place, others := v.whereabouts(one)
			whose := ""
			if others != nil {
				whose = "for " + names.And(others)
			}
			if c.Stands() {
				parts = append(parts, v.stander(one)+" in "+v.linkedArea(value))
			} else if value != 0 || len(c.Per) == 0 {
				parts = append(parts, sentences(v.Plain(c.Type, value), whose, preposition, place))
			}
		}
		lines = append(lines, lang.Label(c.ID)+": "+cmp.Or(names.And(parts), "none")+".")
	}
	return lines
}

// LookAtWritten describes the counters, the pack's own decks, the modifiers in force and the open question.
func (v Voice) LookAtWritten() []string {
	lines := v.counterLines(func(c *lang.Counter) bool { return !c.Hidden || v.Over() })
	lines = append(lines, names.Each(slices.Values(v.Program.Decks), v.LookAtDeck)...)
	lines = append(lines, v.Modifiers()...)
	if question := v.OpenQuestion(); question != "" {
		lines = append(lines, "The open question is: "+question)
	}
	return lines
}

// LookAtDeck says how many cards a deck has left, and which lie face up.
func (v Voice) LookAtDeck(d *lang.Deck) string {
	store := v.Store()
	text := names.Capital(d.PileName(lang.Undrawn)) + " has " + names.Count(d.Left(store), "card", "cards") + " left."
	for pile := lang.Discards; int(pile) < len(d.Piles); pile++ {
		if cards := Seen(d, d.In(store, pile), pile); cards != 0 {
			text += " " + lang.Label(d.Piles[pile]) + ": " + v.cards(d, cards) + "."
		}
	}
	return text
}

// Seen leaves out the cards in a pile that may be the ones that nobody has seen.
func Seen(d *lang.Deck, cards lang.Set, pile lang.Pile) lang.Set {
	for card := range cards.All() {
		if d.Unseen > 0 && pile == lang.Out && d.Faces[d.Cards[card]].To != lang.Out {
			cards.Remove(card)
		}
	}
	return cards
}

// putBack says how to bring counters and cards from another store to this table's.
func (v Voice) putBack(from *lang.Store) (steps []string) {
	to := v.Store()
	for _, c := range v.Program.Counters {
		for one := range v.cells(c) {
			if at := v.Program.Cell(c, one.owners); from[at] != to[at] && !c.Hidden && !c.Quiet && !c.Option {
				steps = append(steps, v.instruction(one, lang.Value(from[at]), lang.Value(to[at])))
			}
		}
	}
	for _, d := range v.Program.Decks {
		unseen := d.In(from, lang.Out) &^ Seen(d, d.In(from, lang.Out), lang.Out)
		for i := range d.Piles {
			pile := lang.Pile(i)
			moved := Seen(d, d.In(to, pile)&^d.In(from, pile)&^unseen, pile)
			switch {
			case moved == 0:
			case pile == lang.Out:
				steps = append(steps, "Put "+v.cards(d, moved)+" out of the game.")
			default:
				steps = append(steps, "Put "+v.cards(d, moved)+" in "+d.PileName(pile)+".")
			}
		}
	}
	return steps
}
