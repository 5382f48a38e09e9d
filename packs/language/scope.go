package language

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"invader/dice"
	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// local is one of a rule's slots.
type local struct {
	name   string
	typ    lang.Type
	it     bool // the innermost such is `it`
	self   bool // likewise `self`
	owns   bool // bare properties and counters may be its
	secret bool
	value  *lang.Expr // that let gave it
}

// caller is what called a rule.
type caller struct {
	name string
	// For a built-in rule, the step in someone's own file that led to it, if any, and the order that it named.
	step  tomlfile.At
	order string
}

// scope is what a text can see, and where it stands. It is passed by value.
type scope struct {
	*Compiler
	rule     *lang.Rule
	locals   []local
	text     string
	written  value  // that the text is from
	builtIn  bool   // the text is in a built-in file, where the host's words come before the pack's names
	certain  string // what it is in, if that allows no luck
	luck     *int   // rolls and questions so far in the text
	caller   caller
	cites    string
	source   board.Source
	depth    int
	fits     func(t lang.Type, i int) bool
	unseen   []local // in a pick's else: its member and its values
	verbatim bool    // it is a question's own text, and so cannot ask
}

func (s scope) with(l ...local) scope {
	s.locals = append(slices.Clip(s.locals), l...)
	s.rule.Slots = max(s.rule.Slots, len(s.locals))
	return s
}

func (s scope) types() []lang.Type {
	types := make([]lang.Type, len(s.locals))
	for i, l := range s.locals {
		types[i] = l.typ
	}
	return types
}

func (s scope) innermost(test func(local) bool) int {
	for i, l := range slices.Backward(s.locals) {
		if test(l) {
			return i
		}
	}
	return -1
}

func (s scope) it() int   { return s.innermost(func(l local) bool { return l.it }) }
func (s scope) self() int { return s.innermost(func(l local) bool { return l.self }) }

func (s scope) slot(i int) *lang.Expr {
	l := s.locals[i]
	e := &lang.Expr{Op: lang.Slot, Type: l.typ, N: lang.Value(i), Name: l.name, Secret: l.secret, Size: 1}
	if l.value != nil {
		s.standsFor[e] = l.value
	}
	switch {
	case l.name != "":
	case l.self && i == s.self():
		e.Name = "that invader"
	default:
		e.Name = "that " + s.program.TypeName(l.typ)
	}
	return e
}

// candidate adds the member that a where, a sum or a preference looks at.
func (s scope) candidate(t lang.Type, within string) scope {
	s.certain = within
	return s.with(local{typ: t, it: true, owns: true, self: t == lang.Side && s.self() < 0})
}

const elseIsBlind = "a pick's else also runs when there is nothing to pick, so to use the member, " +
	"put the if and the else in a step within do"

// lacking says where a member could come from.
func (s scope) lacking(fix string) string {
	if len(s.unseen) > 0 {
		return elseIsBlind
	}
	if s.caller.name == "" {
		return fix
	}
	return fix + " here, or where " + s.caller.name + " calls this"
}

func (s scope) needSelf(at int, who string) *lang.Expr {
	if s.self() < 0 {
		stop(at, "%s could be nobody here; %s", who, s.lacking(`add each = "invaders" or pick = "invaders"`))
	}
	return s.slot(s.self())
}

// anyone is the innermost side, or else Nobody.
func (s scope) anyone() *lang.Expr {
	if i := s.innermost(func(l local) bool { return l.owns && l.typ == lang.Side }); i >= 0 {
		return s.slot(i)
	}
	return s.constant(lang.Side, lang.Value(board.Nobody))
}

// owner is the innermost member of a type.
func (s scope) owner(t lang.Type, n *syntax) *lang.Expr {
	i := s.innermost(func(l local) bool { return l.owns && l.typ == t })
	if i < 0 {
		kind := s.program.TypeName(t)
		if t == lang.Side {
			kind = "invader"
		}
		stop(n.at, "%s belongs to %s, and there is none here; %s", n.word, names.A(kind),
			s.lacking("say whose (NAME."+n.word+" in a value, at NAME in an effect), or add an each or a pick"))
	}
	return s.slot(i)
}

// counter reads a counter, whose owners are those given, and otherwise the innermost.
func (s scope) counter(c *lang.Counter, n *syntax, given ...*lang.Expr) *lang.Expr {
	var owners []*lang.Expr
	for _, t := range c.Per {
		if i := slices.IndexFunc(given, func(e *lang.Expr) bool { return e.Type == t }); i >= 0 {
			owners, given = append(owners, given[i]), slices.Delete(given, i, i+1)
		} else if len(given) < len(c.Per)-len(owners) {
			owners = append(owners, s.owner(t, n))
		}
	}
	if len(given) > 0 {
		stop(n.at, "%s has no %s; see per in [counters.%[2]s]", names.A(s.program.TypeName(given[0].Type)), c.ID)
	}
	e := s.expr(lang.Read, c.Type, owners...)
	e.Counter, e.Secret = c, e.Secret || c.Hidden
	return e
}

// property is one of a member's data or properties, or nil.
func (s scope) property(of *lang.Expr, name string) *lang.Expr {
	if d := s.data[datumKey{of.Type, name}]; d != nil {
		return s.datum(d, name, of)
	}
	for _, w := range s.words[name] {
		if w.Property && w.Args[0] == of.Type {
			e := s.expr(lang.Get, w.Result, of)
			e.Word = w
			return e
		}
	}
	return nil
}

func (s scope) datum(d *datum, name string, key *lang.Expr) *lang.Expr {
	e := s.expr(lang.Datum, d.typ, key)
	e.Data, e.N, e.Name = d.values, d.first, name
	return e
}

var hostSets = map[string]lang.Type{
	"invaders": lang.Side, "planets": lang.Planet, "areas": lang.Area, "paths": lang.Path, "units": lang.Figure,
}

// word is what a bare name means, unless it is a member's name, or nil.
func (s scope) word(n *syntax) *lang.Expr {
	if i := s.innermost(func(l local) bool { return l.name == n.word }); i >= 0 {
		return s.slot(i)
	}
	switch n.word {
	case "it":
		if s.it() < 0 {
			stop(n.at, "there is no it here; %s", s.lacking("add an each or a pick"))
		}
		return s.slot(s.it())
	case "self":
		return s.needSelf(n.at, "self")
	case "player":
		return s.constant(lang.Side, lang.Value(board.Player))
	case "nobody":
		return s.constant(lang.Side, lang.Value(board.Nobody))
	}
	if t, ok := hostSets[n.word]; ok {
		if !s.Board && (t != lang.Area || s.program.Map == nil) {
			stop(n.at, "this pack has no %s; use [areas], or a set of its own", n.word)
		}
		return s.expr(lang.All, t|lang.SetOf)
	}
	if c := s.counters[n.word]; c != nil && (!s.builtIn || s.words[n.word] == nil) {
		s.wasRead[c] = true
		return s.counter(c, n)
	}
	if own := s.ownSet(n.word); own != nil && (!s.builtIn || s.words[n.word] == nil) {
		return own
	}
	if e := s.bareProperty(n.word); e != nil {
		return e
	}
	for _, w := range s.words[n.word] {
		if len(w.Args) == 0 {
			return s.get(w, n)
		}
	}
	return nil
}

// ownSet is a set of the pack's, or a deck's undrawn cards, or nil.
func (s scope) ownSet(name string) *lang.Expr {
	if t, ok := s.sets[name]; ok {
		return s.expr(lang.All, t|lang.SetOf)
	}
	if d := s.decks[name]; d != nil && !slices.Contains(reserved, name) {
		return s.pile(d.Deck, lang.Undrawn)
	}
	return nil
}

// bareProperty is a property or datum of the innermost member that has it, or nil.
func (s scope) bareProperty(name string) *lang.Expr {
	for i, l := range slices.Backward(s.locals) {
		if l.owns && (s.words[name] != nil || s.dataNames[name]) {
			if e := s.property(s.slot(i), name); e != nil {
				return e
			}
		}
	}
	return nil
}

func (s scope) pile(d *lang.Deck, p lang.Pile) *lang.Expr {
	e := s.expr(lang.Cards, d.Type|lang.SetOf)
	e.Deck, e.N = d, lang.Value(p)
	return e
}

// member is the member of a type that has a name, or nil. A card's name is the set of its copies.
func (s scope) member(t lang.Type, n *syntax) *lang.Expr {
	if own := s.program.Members(t); own != nil {
		var copies lang.Set
		for i, id := range own {
			copies.Put(uint8(i), id == n.word)
		}
		switch {
		case copies == 0:
			return nil
		case s.deckOf(t) != nil:
			return s.constant(t|lang.SetOf, lang.Value(copies))
		}
		return s.constant(t, lang.Value(copies.First()))
	}
	i := slices.Index(s.Names[t], n.word)
	if i < 0 {
		return nil
	}
	if s.fits != nil && !s.fits(t, i) {
		stop(n.at, "%s is another faction's %s; name one of this faction's", n.word, s.program.TypeName(t))
	}
	e := s.expr(lang.Named, t, s.anyone())
	e.N = lang.Value(i)
	return e
}

// name resolves a bare name, going by the type that is wanted.
func (s scope) name(n *syntax, want lang.Type) *lang.Expr {
	t := want.Member()
	if t == lang.Place {
		t = lang.Area
	}
	if !s.means(n.word, t, want&lang.SetOf != 0) {
		if e := s.member(t, n); e != nil {
			return e
		}
	}
	if e := s.word(n); e != nil {
		return e
	}
	for i := range lang.FirstOwn + lang.Type(len(s.program.Kinds)) {
		if e := s.member(i, n); e != nil {
			return e
		}
	}
	s.unknown(n, t)
	return nil
}

// means tells whether a word gives a type here, and so comes before a member of that type that is called the same.
func (s scope) means(word string, t lang.Type, orSet bool) bool {
	if s.innermost(func(l local) bool { return l.name == word && l.typ.Member() == t }) >= 0 {
		return true
	}
	switch word {
	case "it":
		return s.it() >= 0 && s.locals[s.it()].typ == t
	case "self", "player", "nobody":
		return t == lang.Side
	}
	if set, ok := hostSets[word]; ok {
		return orSet && set == t
	}
	property := s.bareProperty(word)
	return property != nil && property.Type == t
}

// boardWords is the commonest words and effects that a pack with no board lacks.
var boardWords = strings.Fields(`points level available holder base yields amount limit depleted planet owner kind
	flies price raise place`)

func (s scope) needsBoard(n *syntax) {
	if !s.Board && slices.Contains(boardWords, n.word) {
		stop(n.at, "%s is for a pack with factions and planets; use a counter of your own", n.word)
	}
}

func (s scope) unknown(n *syntax, want lang.Type) {
	s.needsBoard(n)
	if slices.ContainsFunc(s.unseen, func(l local) bool { return l.name == n.word }) {
		stop(n.at, "there is no %s here; %s", n.word, elseIsBlind)
	}
	if s.given[n.word] {
		stop(n.at, "%s is named in another step, and is not known here; "+
			"the member that was chosen last is called `it`, and an order can take names: with = [%[1]q]", n.word)
	}
	if n.word == "turn" || n.word == "turns" || n.word == "rounds" {
		stop(n.at, "unknown name %q; write round, which counts turns if [game] has orders_per_round = 1", n.word)
	}
	if _, isDice := dice.Parse(n.word); isDice {
		stop(n.at, "dice must be rolled; write roll(%s)", n.word)
	}
	if s.questions[n.word] != nil {
		stop(n.at, "%s is a question; write ask(%[1]s)", n.word)
	}
	if slices.Contains([]string{"true", "false", "yes", "no"}, n.word) {
		stop(n.at, "%s is not a value; write a condition alone, or not before it, and keep 1 or 0 in a counter", n.word)
	}
	if n.word == "most" || n.word == "least" {
		stop(n.at, "%s goes only at the start of a preference; write pick = SET, with prefer = [\"%[1]s VALUE\"]",
			n.word)
	}
	known := slices.Concat(s.program.Members(want), s.Names[want])
	if len(known) == 0 {
		known = slices.Concat(keys(s.counters), keys(s.words), keys(s.sets), keys(s.decks), keys(s.dataNames),
			keys(hostSets), s.program.Members(lang.Area), s.Names[lang.Side])
	}
	if s.Board && (want == lang.Side || want == lang.Number) {
		known = append(known, "self", "player", "nobody", "invaders")
	}
	for _, l := range s.locals {
		if l.name != "" {
			known = append(known, l.name)
		}
	}
	for i, r := range n.word {
		if r == '-' && slices.Contains(known, n.word[:i]) && !slices.Contains(known, n.word) {
			after := n.word[i+1:]
			if slices.Contains(known, after) || strings.Trim(after, "0123456789") == "" {
				stop(n.at, "unknown name %s; a minus needs its spaces: write %s - %s",
					names.Quote(n.word), n.word[:i], after)
			}
		}
	}
	if w := s.words[n.word]; w != nil && !w[0].Property || functions[n.word] > 0 || s.lookups[n.word] != nil {
		stop(n.at, "%s needs something in brackets; write %[1]s(…)", n.word)
	}
	if s.words[n.word] != nil || s.dataNames[n.word] {
		fix := s.lacking("write NAME." + n.word + ", or add an each or a pick")
		if it := s.it(); it >= 0 && len(s.properties(s.slot(it))) > 0 {
			fix = fmt.Sprintf("%s has %s", names.A(s.program.TypeName(s.locals[it].typ)),
				names.And(s.properties(s.slot(it))))
		}
		stop(n.at, "nothing here has %s; %s", n.word, fix)
	}
	if want == lang.Number && s.compared < maxCompared && names.Nearest(n.word, known) == "" {
		s.compared += len(known)
		stop(n.at, "unknown name %s; check its spelling, or if it is a counter, add [counters.%s]",
			names.Quote(n.word), n.word)
	}
	s.none("name", n, known)
}

// none stops at a name that is none of the known ones.
func (c *Compiler) none(what string, n *syntax, known []string) {
	fix := "check its spelling"
	if len(known) == 0 {
		fix = "there is none, so add it to the pack"
		if slices.Contains(tomlfile.Keys[File](), what+"s") {
			fix = fmt.Sprintf("add [%ss.%s], as the pack has none", what, n.word)
		}
	} else if c.compared < maxCompared {
		c.compared += len(known)
		fix = names.Suggest(n.word, slices.Compact(slices.Sorted(slices.Values(known))))
	}
	stop(n.at, "unknown %s %s; %s", what, names.Quote(n.word), fix)
}

// maxCompared bounds the search for slips, which is slow.
const maxCompared = 20_000

func keys[V any](m map[string]V) []string { return slices.Sorted(maps.Keys(m)) }

// lookUp finds what a name means, or stops.
func lookUp[T any](s scope, what string, among map[string]*T, n *syntax) *T {
	if among[n.word] != nil {
		return among[n.word]
	}
	for _, drop := range slices.Backward(s.checker.Dropped) {
		if slices.Equal(drop.Path(), []string{what + "s", n.word}) {
			fix := "keep it, or change that rule too"
			if what == "order" {
				fix = "to have it do nothing, write " + n.word + " = { do = [] }"
			}
			stopAt(drop.At, "%s is dropped here, but %s still uses it; %s", drop.At, s.user(), fix)
		}
	}
	s.none(what, n, keys(among))
	return nil
}

// user is the rule that the text is in, for a message about another line.
func (s scope) user() string {
	if s.builtIn {
		return "the built-in " + s.rule.Name
	}
	return fmt.Sprintf("%s:%d", s.written.File(), s.written.Line())
}

// calling is the caller of a rule that the text names.
func (s scope) calling(n *syntax) caller {
	if s.builtIn {
		return caller{s.rule.Name, s.caller.step, s.caller.order}
	}
	return caller{s.rule.Name, s.written.At, n.word}
}
