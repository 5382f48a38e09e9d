package language

import (
	"slices"
	"strconv"
	"strings"

	"invader/dice"
	"invader/internal/names"
	"invader/rules/lang"
)

// anything is the type that is wanted where any will do.
const anything = lang.SetOf | lang.ListOf

func (c *Compiler) expr(op lang.Op, t lang.Type, args ...*lang.Expr) *lang.Expr {
	e := &lang.Expr{Op: op, Type: t, Args: args, Size: 1}
	for _, arg := range args {
		e.Size, e.Secret = e.Size+arg.Size, e.Secret || arg.Secret
	}
	c.size++
	return e
}

func (c *Compiler) constant(t lang.Type, v lang.Value) *lang.Expr {
	e := c.expr(lang.Const, t)
	e.N = v
	return e
}

// want checks a value that must be of a type.
func (s scope) want(n *syntax, t lang.Type) *lang.Expr { return s.convert(s.check(n, t), n, t) }

func (s scope) convert(e *lang.Expr, n *syntax, t lang.Type) *lang.Expr {
	op := lang.Only
	switch {
	case e.Type == t:
		return e
	case t == lang.Place && (e.Type == lang.Area || e.Type == lang.Path):
		op = lang.AsPlace
	case t&lang.SetOf != 0 && e.Type == t.Member()|lang.ListOf && t.Member().IsMember():
		op = lang.Members
	case t == lang.Truth && e.Type == lang.Number:
		stop(n.start, "%s is a number, not a condition; compare it, as in %s > 0", names.Quote(e.Text), e.Text)
	case n.word == "it" && s.innermost(func(l local) bool { return l.it && l.typ == t }) >= 0 && !s.builtIn:
		stop(n.start, `it is %s here, as that is the innermost; name the %s with as = "NAME", and use the name`,
			names.A(s.program.TypeName(e.Type)), s.program.TypeName(t))
	case t == lang.Truth && e.Type == lang.Unit:
		stop(n.start, "%s is a kind of unit, not a condition; write available(%s), or kind == %[2]s",
			names.Quote(e.Text), e.Text)
	case t == lang.Truth && e.Type&anything != 0:
		stop(n.start, "%s is a set, not a condition; write count(%s) > 0", names.Quote(e.Text), e.Text)
	case t == lang.Number && e.Op >= lang.Less && e.Op <= lang.AtLeast:
		stop(n.start, "%s is a condition, not a number; compare two things at a time, with and between",
			names.Quote(e.Text))
	case t == lang.Place && e.Type == lang.Planet:
		stop(n.start, "%s is a planet; name one of its areas or a path, or pick from areas-on(%s)",
			names.Quote(e.Text), e.Text)
	case t == lang.Number && e.Type == lang.Building:
		stop(n.start, "%s is a building, not a number; write level(%s)", names.Quote(e.Text), e.Text)
	case t == lang.Number && e.Type&anything != 0:
		stop(n.start, "%s is a set, not a number; write count(%s)", names.Quote(e.Text), e.Text)
	case t != e.Type|lang.SetOf || !e.Type.IsMember() || e.Type == lang.Figure:
		s.misfit(e, n, names.A(s.program.TypeName(t)))
	}
	converted := s.expr(op, t, e)
	converted.Text = e.Text
	return converted
}

func (s scope) misfit(e *lang.Expr, n *syntax, wanted string) {
	stop(n.start, "%s is %s; %s goes here", names.Quote(e.Text), names.A(s.program.TypeName(e.Type)), wanted)
}

// group checks a set or a list. One member stands for the set of it.
func (s scope) group(n *syntax) *lang.Expr {
	e := s.check(n, anything)
	if e.Type&anything != 0 {
		return e
	}
	if e.Type == lang.Unit {
		s.misfit(e, n, "units where kind == "+e.Text)
	}
	if !e.Type.IsMember() || e.Type >= lang.Unit && e.Type <= lang.Reason {
		s.misfit(e, n, "a set, such as areas,")
	}
	return s.convert(e, n, e.Type|lang.SetOf)
}

func (s scope) set(n *syntax) *lang.Expr {
	e := s.group(n)
	return s.convert(e, n, e.Type.Member()|lang.SetOf)
}

// check resolves a value. The hint only tells names apart.
func (s scope) check(n *syntax, hint lang.Type) (e *lang.Expr) {
	switch n.shape {
	case aNumber:
		e = s.number(n, hint)
	case aName:
		e = s.name(n, hint)
	case aProperty:
		e = s.dotted(n)
	case aCall:
		e = s.call(n)
	default:
		e = s.operate(n)
	}
	e.Text = s.text[n.start:n.end]
	if e.Op == lang.Slot {
		e.Name = e.Text
	}
	return e
}

// number is a number, unless a member that has it for a name is wanted.
func (s scope) number(n *syntax, hint lang.Type) *lang.Expr {
	if e := s.member(hint.Member(), n); e != nil {
		return e
	}
	number, err := strconv.Atoi(n.word)
	if err != nil || number > lang.MaxNumber {
		stop(n.at, "this number is too large; the most is %d", lang.MaxNumber)
	}
	return s.constant(lang.Number, lang.Value(number))
}

func (s scope) dotted(n *syntax) *lang.Expr {
	if d := s.decks[n.args[0].word]; d != nil && n.args[0].shape == aName {
		if n.word == "cards" {
			return s.expr(lang.All, d.Type|lang.SetOf)
		}
		if i := slices.Index(d.Piles, n.word); i >= 0 {
			return s.pile(d.Deck, lang.Pile(i))
		}
	}
	if area := s.member(lang.Area, &syntax{word: n.args[0].word + "." + n.word, at: n.at}); area != nil {
		return area
	}
	c, hint := s.counters[n.word], anything
	if first := n.args[0]; c == nil && s.counters[first.word] != nil && s.isName(n.word) && !s.isName(first.word) {
		stop(first.start, "whose it is comes first; write %s.%s", n.word, first.word)
	}
	if c != nil && len(c.Per) > 0 {
		hint = c.Per[0]
	} else if w := s.words[n.word]; w != nil && w[0].Property {
		hint = w[0].Args[0]
	}
	of := s.check(n.args[0], hint)
	if of.Op == lang.Cards {
		s.none("pile", n, of.Deck.Piles)
	}
	if e := s.property(of, n.word); e != nil && (c == nil || s.builtIn || !slices.Contains(c.Per, of.Type)) {
		return e
	}
	if w := s.words[n.word]; c == nil && w != nil && !w[0].Property {
		stop(n.at, "%s is no property; write it with nothing before it", n.word)
	}
	if c == nil {
		s.none("property of "+names.A(s.program.TypeName(of.Type)), n, s.properties(of))
	}
	s.wasRead[c] = true
	return s.counter(c, n, of)
}

func (s scope) properties(of *lang.Expr) []string {
	return slices.DeleteFunc(slices.Concat(keys(s.words), keys(s.dataNames), keys(s.counters)), func(id string) bool {
		return s.property(of, id) == nil && (s.counters[id] == nil || !slices.Contains(s.counters[id].Per, of.Type))
	})
}

var ops = map[string]lang.Op{
	"==": lang.Equal, "!=": lang.Unequal, "<": lang.Less, "<=": lang.AtMost, ">": lang.More, ">=": lang.AtLeast,
	"+": lang.Plus, "-": lang.Minus, "*": lang.Times, "/": lang.Over, "min": lang.Min, "max": lang.Max,
	"and": lang.And, "or": lang.Or, "sum": lang.Sum, "highest": lang.Highest, "lowest": lang.Lowest,
}

func (s scope) operate(n *syntax) *lang.Expr {
	switch n.word {
	case "not":
		return s.expr(lang.Not, lang.Truth, s.want(n.args[0], lang.Truth))
	case "and", "or":
		return s.expr(ops[n.word], lang.Truth, s.want(n.args[0], lang.Truth), s.want(n.args[1], lang.Truth))
	case "==", "!=":
		return s.equality(n)
	case "in":
		if n.args[0].shape == aNumber || n.args[0].shape == aName && s.word(n.args[0]) == nil {
			set := s.set(n.args[1])
			return s.expr(lang.In, lang.Truth, s.want(n.args[0], set.Type.Member()), set)
		}
		member := s.check(n.args[0], anything)
		if !member.Type.IsMember() {
			s.misfit(member, n, "one member of a set")
		}
		return s.expr(lang.In, lang.Truth, member, s.want(n.args[1], member.Type|lang.SetOf))
	case "where":
		set := s.set(n.args[0])
		test := s.candidate(set.Type.Member(), "where").want(n.args[1], lang.Truth)
		e := s.expr(lang.Where, set.Type, set, test)
		e.N = lang.Value(len(s.locals))
		s.tested(test)
		return e
	}
	return s.arithmetic(n)
}

func (s scope) arithmetic(n *syntax) *lang.Expr {
	op, a, b := ops[n.word], s.want(n.args[0], lang.Number), s.want(n.args[1], lang.Number)
	if op <= lang.AtLeast {
		return s.expr(op, lang.Truth, a, b)
	}
	if a.Op == lang.Const && b.Op == lang.Const {
		if v, ok := lang.Apply(op, a.N, b.N); ok {
			return s.constant(lang.Number, v)
		}
	}
	return s.expr(op, lang.Number, a, b)
}

func (s scope) equality(n *syntax) *lang.Expr {
	left, right := n.args[0], n.args[1]
	if left.shape == aNumber || left.shape == aName && s.word(left) == nil {
		left, right = right, left
	}
	a := s.check(left, anything)
	b := s.check(right, a.Type)
	if a.Type != b.Type && left.shape <= aName && b.Type.IsMember() {
		a = s.check(left, b.Type)
	}
	if b.Op == lang.Const && b.Type == a.Type|lang.SetOf && a.Type.IsMember() { // a card and its name
		is := s.expr(lang.In, lang.Truth, a, b)
		if n.word == "==" {
			return is
		}
		return s.expr(lang.Not, lang.Truth, is)
	}
	if a.Type&anything != 0 {
		stop(left.start, "sets cannot be compared; use count, or in")
	}
	b = s.convert(b, right, a.Type)
	if n.args[0].shape == aNumber {
		a, b = b, a // as it was written
	}
	return s.expr(ops[n.word], lang.Truth, a, b)
}

// functions are the language's own, with how many values each takes.
var functions = map[string]int{
	"roll": 1, "ask": 1, "count": 1, "neighbours": 1, "top": 1,
	"sum": 2, "highest": 2, "lowest": 2, "min": 2, "max": 2, "distance": 2, "item": 2,
}

func takes(n *syntax, args int) {
	if len(n.args) != args {
		stop(n.at, "%s takes %s; give it that many, with commas between", n.word, names.Count(args, "value", "values"))
	}
}

func (s scope) call(n *syntax) *lang.Expr {
	if functions[n.word] == 0 {
		return s.otherCall(n)
	}
	takes(n, functions[n.word])
	first := n.args[0]
	switch n.word {
	case "roll", "ask":
		return s.chance(n)
	case "min", "max":
		return s.arithmetic(n)
	case "neighbours":
		return s.expr(lang.Near, lang.Area|lang.SetOf, s.want(first, lang.Area))
	case "distance":
		return s.expr(lang.Distance, lang.Number, s.want(first, lang.Area), s.want(n.args[1], lang.Area))
	}
	of := s.group(first)
	var e *lang.Expr
	switch n.word {
	case "count":
		e = s.expr(lang.Count, lang.Number, of)
		if of.Op == lang.Cards && lang.Pile(of.N) == lang.Undrawn {
			e.Op, e.Deck = lang.Left, of.Deck
		}
	case "item":
		if of.Type&lang.ListOf == 0 {
			s.misfit(of, first, "a list")
		}
		e = s.expr(lang.Item, of.Type.Member(), of, s.want(n.args[1], lang.Number))
	case "top":
		e = s.expr(lang.Top, of.Type.Member(), of)
		e.Deck = s.cards(of, first)
	default:
		of = s.convert(of, first, of.Type.Member()|lang.SetOf)
		e = s.expr(ops[n.word], lang.Number, of, s.candidate(of.Type.Member(), n.word).want(n.args[1], lang.Number))
		e.N = lang.Value(len(s.locals))
	}
	return e
}

// cards is the deck that a set of cards is from.
func (s scope) cards(e *lang.Expr, n *syntax) *lang.Deck {
	d := s.deckOf(e.Type.Member())
	if d == nil {
		s.misfit(e, n, "a card or a pile")
	}
	return d
}

func (s scope) otherCall(n *syntax) *lang.Expr {
	w := s.words[n.word]
	if l := s.lookups[n.word]; l != nil && (w == nil || !s.builtIn) {
		takes(n, 1)
		return s.datum(l, n.word, s.want(n.args[0], l.key))
	}
	if n.word == "chance" {
		return s.odds(n)
	}
	if w == nil && (s.counters[n.word] != nil || s.dataNames[n.word]) {
		stop(n.at, "%s takes no brackets; write NAME.%[1]s", n.word)
	}
	if w == nil {
		s.needsBoard(n)
		s.none("function", n, slices.Concat(keys(functions), keys(s.words), keys(s.lookups)))
	}
	if w[0].Property {
		stop(n.at, "%s is a property; write NAME.%[1]s", n.word)
	}
	return s.get(w[0], n)
}

func (s scope) get(w *lang.Word, n *syntax) *lang.Expr {
	takes(n, len(w.Args))
	var args []*lang.Expr
	if w.Anyone {
		args = append(args, s.anyone())
	} else if w.Self {
		args = append(args, s.owner(lang.Side, n))
	}
	for i, t := range w.Args {
		args = append(args, s.want(n.args[i], t))
	}
	e := s.expr(lang.Get, w.Result, args...)
	e.Word = w
	return e
}

func (s scope) chance(n *syntax) *lang.Expr {
	*s.luck++
	what := n.args[0]
	switch {
	case s.certain != "":
		stop(n.at, "%s cannot be used in %s; give it a name first, with let or a counter", n.word, s.certain)
	case *s.luck > lang.MaxLuck:
		stop(n.at, "this has more than %d rolls and questions; name some with let", lang.MaxLuck)
	case n.word == "ask" && s.verbatim:
		stop(n.at, "a simulated answer cannot ask; use roll")
	case n.word == "ask":
		return s.ask(lookUp(s, "question", s.questions, what))
	}
	e := s.expr(lang.Dice, lang.Number)
	e.Dice = diceOf(what)
	return e
}

func diceOf(n *syntax) dice.Dice {
	d, ok := dice.Parse(n.word)
	if !ok || n.shape != aName {
		stop(n.start, "%s", badDice)
	}
	return d
}

// odds is chance(DICE, N): how many rolls in a hundred come to N or more. It is a lookup by N.
func (s scope) odds(n *syntax) *lang.Expr {
	takes(n, 2)
	d := diceOf(n.args[0])
	ways, all := d.Ways()
	table, left := &datum{typ: lang.Number, first: lang.Value(d.Min())}, all
	for _, these := range append(ways, 0) {
		table.values = append(table.values, lang.Value((200*int64(left)+int64(all))/(2*int64(all))))
		left -= these
	}
	return s.datum(table, "chance on "+d.String(), s.want(n.args[1], lang.Number))
}

const badDice = "these are not dice; write d6 or 2d6, with up to 4 dice of up to 100 sides"

func (s scope) ask(q *question) *lang.Expr {
	s.used[q.String()] = true
	s.verbatim = true
	e := s.expr(lang.Ask, q.Type)
	if v := q.file.Simulated.Value(); v.Given() {
		e = s.expr(lang.Ask, q.Type, s.valueWithin(v, q.Type))
	}
	s.certain = "a question"
	e.Question, e.Prompt = q.Question, new(s.wording(q.file.Text.Value()))
	return e
}

// template reads words with {VALUE} among them, from an offset on.
func (s scope) template(from int) (t lang.Text) {
	for {
		open := strings.IndexByte(s.text[from:], '{')
		if open < 0 {
			t.Words = append(t.Words, s.text[from:])
			return t
		}
		p := s.parser(from + open + 1)
		n := p.value()
		if p.token != "}" {
			p.expected(`"}"`)
		}
		t.Words, t.Values = append(t.Words, s.text[from:from+open]), append(t.Values, s.single(n))
		from = p.end
	}
}

// single checks a value of any type that fits one slot.
func (s scope) single(n *syntax) *lang.Expr {
	e := s.check(n, anything)
	if e.Type == lang.Figure|lang.SetOf {
		stop(n.start, "a set of units cannot be kept or shown; count it, or use it in each or pick")
	}
	return e
}
