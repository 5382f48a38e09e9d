package notation

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/rules"
)

// reader takes a line's words and options one by one. Its first error sticks,
// and later reads give harmless zeros, so a command's parser reads straight down.
type reader struct {
	rules.Table
	g     *game.Game
	line  Line
	usage string
	keys  []string // the options asked for
	err   error

	// wanted is what could have stood where the words ran out, for completion.
	wanted []string
	// comparing says that the last word is a bound, and bounded that it stood for a number.
	comparing, bounded bool
}

func (r *reader) fail(template string, args ...any) {
	if r.err == nil {
		r.err = r.Words.Refuse(template, args...)
	}
}

func (r *reader) more() bool { return r.err == nil && len(r.line.Words) > 0 }

// word takes the next word, whose absence is an error. known may be nil.
func (r *reader) word(what string, known []string) string {
	if !r.more() {
		r.want(known)
		r.fail("%s is missing; write `%s`", r.Words.Say(what), r.usage)
		return ""
	}
	word := r.line.Words[0]
	r.line.Words = r.line.Words[1:]
	return word
}

func (r *reader) want(known []string) {
	if r.err == nil {
		r.wanted = append(r.wanted, known...)
	}
}

// find gives a name's place among the known ones.
func (r *reader) find(what, name string, known []string) int {
	i := slices.Index(known, name)
	if i < 0 && r.err == nil {
		unknown := Unknown(r.Words.Say(what), name, known)
		r.err = Absent{unknown}
		if what == "fact" || r.spelledOut(known) {
			r.err = unknown
		}
	}
	return max(0, i)
}

// spelledOut tells whether the usage lists all of some words, which makes them the language's and not one game's.
func (r *reader) spelledOut(words []string) bool {
	listed := strings.FieldsFunc(r.usage, func(c rune) bool { return strings.ContainsRune(" |[]", c) })
	return len(words) > 0 && !slices.ContainsFunc(words, func(w string) bool { return !slices.Contains(listed, w) })
}

// oneOf reads a word that must be one of the known ones.
func (r *reader) oneOf(what string, known []string) int {
	return r.find(what, r.word("the "+what, known), known)
}

// values takes an option's values, folded; nil if it is not given.
func (r *reader) values(key string) (values []string) {
	r.keys = append(r.keys, key)
	for _, o := range r.line.Options {
		switch {
		case o.Key != key:
			continue
		case values != nil:
			r.fail("%s= is given twice; give it once, with commas between its values", key)
		case len(o.Values) == 0:
			r.fail("%s= has no value; give one, or take it out", key)
		}
		for _, v := range o.Values {
			values = append(values, names.Fold(v))
		}
	}
	return values
}

// value takes an option that has one value.
func (r *reader) value(key string) (string, bool) {
	values := r.values(key)
	if len(values) > 1 {
		r.fail("%s= takes one value, not %d; write `%s`", key, len(values), r.usage)
	}
	if values == nil {
		return "", false
	}
	return values[0], true
}

// finish refuses whatever has not been read.
func (r *reader) finish() error {
	for _, key := range r.keys {
		r.want([]string{key + "="})
	}
	if r.more() {
		r.fail("%s does not belong here; write `%s`", names.Quote(r.line.Words[0]), r.usage)
	}
	for _, o := range r.line.Options {
		if len(r.keys) == 0 {
			r.fail("%s takes no options; write `%s`", names.Quote(o.Key), r.usage)
		}
		r.find("option", o.Key, r.keys)
	}
	return r.err
}

func (r *reader) parseInt(what, text string, low, high int) int {
	n, err := strconv.Atoi(text)
	if err != nil || n < low || n > high {
		r.fail("%s cannot be %s; use a whole number from %d to %d", r.Words.Say(what), names.Quote(text), low, high)
		return low
	}
	return n
}

func (r *reader) number(what string, low, high int) int {
	text := r.word(what, nil)
	if r.comparing && len(r.line.Words) == 0 {
		r.bounded = true
		return low // a bound need not be a possible value
	}
	return r.parseInt(what, text, low, high)
}

// intOption reads an optional number; 0 if it is not given.
func (r *reader) intOption(key string, low, high int) int {
	if text, ok := r.value(key); ok {
		return r.parseInt(key, text, low, high)
	}
	return 0
}

func (r *reader) seedOption(key string) (uint64, bool) {
	text, ok := r.value(key)
	n, err := strconv.ParseUint(text, 10, 64)
	if ok && err != nil {
		r.fail("%s cannot be %s; use a whole number from 0 to %d", key, names.Quote(text), uint64(math.MaxUint64))
	}
	return n, ok
}

func (r *reader) luck() (s game.Stated) {
	for _, roll := range r.values("roll") {
		s.Rolls = append(s.Rolls, r.parseInt("a roll", roll, 0, 9999))
	}
	s.Picks, s.Choices = r.values("pick"), r.values("choose")
	s.Salt, _ = r.seedOption("luck")
	return s
}

func (r *reader) yes() bool { return r.oneOf("answer", yesNo) == 1 }

var yesNo = []string{"no", "yes"}

func spellYes(yes bool) string {
	if yes {
		return yesNo[1]
	}
	return yesNo[0]
}

func spellAll[T ~uint8](set board.Set[T], spell func(T) string) (ids []string) {
	for id := range set.All() {
		ids = append(ids, spell(id))
	}
	return ids
}

func ids[T any](items []T, id func(*T) string) []string {
	all := make([]string, len(items))
	for i := range items {
		all[i] = id(&items[i])
	}
	return all
}

func (r *reader) areaIDs() []string { return spellAll(r.Areas, r.AreaID) }

func (r *reader) area() board.Area { return board.Area(r.oneOf("{area}", r.areaIDs())) }

func (r *reader) areaOrNone() board.Place {
	if i := r.oneOf("{area}", append(r.areaIDs(), "none")); i < r.Areas.Len() {
		return board.Area(i).Place()
	}
	return board.Nowhere
}

func (r *reader) areaOption(key string) board.Place {
	if name, ok := r.value(key); ok {
		return board.Area(r.find("{area}", name, r.areaIDs())).Place()
	}
	return board.Nowhere
}

func (r *reader) path() board.Path {
	return board.Path(r.oneOf("{path}", spellAll(r.Paths, rules.PathID)))
}

func (r *reader) planet() board.Planet {
	return board.Planet(r.oneOf("{planet}", spellAll(r.Planets, r.PlanetID)))
}

// side reads an invader, the player if allowed, or the word for nobody if there is one.
func (r *reader) side(nobody string, player bool) board.Side {
	known, sides := spellAll(r.Sides, r.SideID), slices.Collect(r.Sides.All())
	if player {
		known, sides = append(known, "player"), append(sides, board.Player)
	}
	if nobody != "" {
		known, sides = append(known, nobody), append(sides, board.Nobody)
	}
	name := r.word("the side", known)
	if name == r.Faction(board.Player).ID {
		if player {
			return board.Player
		}
		r.fail("%s is the player's {faction}, not {a invader}; use %s", name, names.Or(known))
	}
	return sides[r.find("side", name, known)]
}

func (r *reader) unitOf(side board.Side, name string) board.Unit {
	f := r.Faction(side)
	return f.Units[r.find(f.ID+" {unit}", name, r.UnitIDs(f.Units))]
}

func (r *reader) unit(side board.Side) board.Unit {
	return r.unitOf(side, r.word("the {unit}", r.UnitIDs(r.Faction(side).Units)))
}

// force reads words such as "scout*2".
func (r *reader) force(side board.Side, words []string) (f board.Force) {
	for _, word := range words {
		name, times, repeated := strings.Cut(word, "*")
		u, n := r.unitOf(side, name), 1
		if repeated {
			n = r.parseInt("a repeat count", times, 1, board.MaxForce)
		}
		if f.Len()+n > board.MaxForce {
			r.fail("no {line}, {area} or battle holds more than %d {units}; list fewer", board.MaxForce)
			break
		}
		for range n {
			f.Push(u)
		}
	}
	return f
}

// units reads the rest of the words as a side's units. An invader needs at least one.
func (r *reader) units(side board.Side) board.Force {
	if side == board.Nobody {
		return board.Force{}
	}
	known, words := r.UnitIDs(r.Faction(side).Units), r.line.Words
	if side.Invades() {
		r.word("the list of {units}", known)
	}
	r.want(known)
	r.line.Words = nil
	return r.force(side, words)
}

// spellForce writes a side and its units, or the word for nobody.
func spellForce(t rules.Table, side board.Side, units *board.Force, nobody string) string {
	if side == board.Nobody {
		return nobody
	}
	return strings.TrimSpace(t.SideID(side) + " " + t.Spell(units, " "))
}
