package notation

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"invader/internal/game"
	"invader/rules"
	"invader/rules/lang"
)

// PileFact is the cards in a pile. A card is written ID[:COPY][:seen][*TIMES].
type PileFact struct {
	rules.SetPile
	loose    bool // it says only which cards
	numbered bool // it says which of a card's copies
}

const seenMark = ":seen"

// PileFactOf is a pile that holds some layers, from the top down.
func PileFactOf(g *game.Game, d *lang.Deck, pile lang.Pile, layers []lang.Set) *PileFact {
	numbered := game.HasCounters(g.Rules.Program, d.Type) || g.Engine.Machine().Holds(d.Type)
	return &PileFact{SetPile: rules.SetPile{Deck: d, Pile: pile, Layers: layers}, numbered: numbered}
}

func parsePile(r *reader) Fact {
	d := among(r, "deck", r.Program.Decks, func(d *lang.Deck) string { return d.ID })
	if d == nil {
		return nil
	}
	f := &PileFact{SetPile: rules.SetPile{Deck: d, Pile: lang.Pile(r.oneOf("pile", d.Piles))}}
	known, text := append(faceIDs(d), "empty"), strings.Join(r.line.Words, " ")
	r.word("the list of cards", known)
	r.want(known)
	r.line.Words, f.loose = nil, !strings.ContainsAny(text, "/:")
	if text == "empty" {
		return f
	}
	var taken lang.Set
	for words := range strings.SplitSeq(text, "/") {
		before := taken
		for word := range strings.FieldsSeq(words) {
			taken |= f.read(r, word, taken)
		}
		if taken != before {
			f.Layers = append(f.Layers, taken&^before)
		}
	}
	return f
}

// read finds the copies that a word means, among those not yet taken.
func (f *PileFact) read(r *reader, word string, taken lang.Set) (cards lang.Set) {
	d, store, times := f.Deck, r.Store(), 1
	word, repeat, repeated := strings.Cut(word, "*")
	if repeated {
		times = r.parseInt("a repeat count", repeat, 1, lang.MaxMembers)
	}
	word, seen := strings.CutSuffix(word, seenMark)
	id, number, numbered := strings.Cut(word, ":")
	face := r.find(d.ID+" card", id, faceIDs(d))
	copies := copiesOf(d, face)
	if numbered {
		first := slices.Index(d.Cards, face)
		f.numbered, copies = true, 1<<(first+r.parseInt("a copy of "+id, number, 1, copies.Len())-1)
	}
	free := slices.Collect((copies & d.In(store, f.Pile) &^ taken).All())
	for pile := range d.Piles {
		if lang.Pile(pile) != f.Pile {
			free = slices.AppendSeq(free, (copies & d.In(store, lang.Pile(pile)) &^ taken).All())
		}
	}
	if len(free) < times {
		r.fail("that is more of %s than the %s deck has, which is %d; list fewer", word, d.ID, copies.Len())
		return 0
	}
	for _, card := range free[:times] {
		cards.Add(card)
		f.Seen.Put(card, seen)
	}
	return cards
}

func copiesOf(d *lang.Deck, face int) (copies lang.Set) {
	for card, its := range d.Cards {
		copies.Put(uint8(card), its == face)
	}
	return copies
}

// Text implements Fact.
func (f *PileFact) Text(rules.Table) string {
	layers := strings.Join(ids(f.Layers, f.spellLayer), " / ")
	return "pile " + f.Deck.ID + " " + f.Deck.Piles[f.Pile] + " " + cmp.Or(layers, "empty")
}

func (f *PileFact) spellLayer(cards lang.Set) string {
	var words []string
	times := map[string]int{}
	for card := range cards.All() {
		face := f.Deck.Cards[card]
		word := f.Deck.Faces[face].ID
		if copies := copiesOf(f.Deck, face); f.numbered && copies.Len() > 1 {
			word += ":" + strconv.Itoa(int(card-copies.First())+1)
		}
		if f.Seen.Has(card) {
			word += seenMark
		}
		words = append(words, word)
		times[word]++
	}
	slices.Sort(words)
	return strings.Join(ids(slices.Compact(words), func(word string) string {
		if times[word] > 1 {
			return word + "*" + strconv.Itoa(times[word])
		}
		return word
	}), " ")
}

// Actual implements Fact.
func (f *PileFact) Actual(g *game.Game) Fact {
	actual, store := *f, g.Store()
	actual.Layers, actual.Seen = f.Deck.Layers(store, f.Pile), f.Deck.Seen(store)
	if f.loose && actual.Layers != nil {
		actual.Layers, actual.Seen = []lang.Set{f.Deck.In(store, f.Pile)}, 0
	}
	return &actual
}

func (f *PileFact) set(g *game.Game) error { return f.Apply(&g.Engine) }
