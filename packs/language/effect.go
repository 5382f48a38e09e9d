package language

import (
	"cmp"
	"slices"
	"strconv"

	"invader/dice"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

var effects = []string{"say", "add", "set", "order", "end", "roll", "draw", "take", "move", "shuffle"}

// misnamed is what to write in place of effects that one might expect.
var misnamed = map[string]string{
	"subtract": takeAway, "remove": takeAway, "reduce": takeAway, "decrease": takeAway,
	"win": endIt, "lose": endIt,
	"if":   `write a step of its own, as { if = "CONDITION", do = ["EFFECT"] }`,
	"each": `write a step of its own, as { each = "SET", do = ["EFFECT"] }`,
	"pick": `write a step of its own, as { pick = "SET", do = ["EFFECT"] }`,
	"ask":  `use it in a value, as in if = "ask(QUESTION)"`,
}

const (
	takeAway = "to take some away, write add COUNTER -1"
	endIt    = "write end NAME, and give [endings.NAME] a result"
)

// effect compiles the text that the scope is reading.
func (s scope) effect(at tomlfile.At) *lang.Step {
	p := s.parser(0)
	step, verb := s.newStep(lang.Do, at), p.name("an effect, such as say or add")
	switch verb.word {
	case "say":
		if p.start == len(s.text) {
			p.expected("what to say")
		}
		step.Act, step.Text = lang.Say, s.template(p.start)
		return step
	case "add":
		s.count(step, lang.Add, p)
	case "set":
		s.count(step, lang.Put, p)
	case "order":
		n := p.name("an order")
		o := lookUp(s, "order", s.orders, n)
		g := s.passing(step, n, o.with)
		step.Act, step.Name, step.Rules = lang.Call, n.word, []*lang.Rule{s.instance(o, g, s.calling(n))}
	case "end":
		step.Act, step.Ending = lang.End, lookUp(s, "ending", s.endings, p.name("an ending"))
		s.brought[step.Ending] = s.brought[step.Ending] || !s.trying
	case "roll":
		n := p.name("a table")
		if _, isDice := dice.Parse(n.word); isDice && s.tables[n.word] == nil {
			stop(n.at, `this effect rolls on a table; name one, or use the dice in a value, as in if = "roll(%s) > 3"`,
				n.word)
		}
		t, g := lookUp(s, "table", s.tables, n), s.passing(step, n, nil)
		step.Act, step.Name, step.Dice = lang.Roll, n.word, t.dice
		for _, row := range t.rows {
			step.Rules = append(step.Rules, s.instance(row, g, s.calling(n)))
		}
	case "draw", "take":
		s.draw(step, verb.word, p)
	case "move":
		s.move(step, p)
	case "shuffle":
		step.Act, step.Deck = lang.Mix, lookUp(s, "deck", s.decks, p.name("a deck")).Deck
	default:
		s.verb(step, verb, p)
	}
	p.done()
	return step
}

func (s scope) count(step *lang.Step, act lang.Act, p *parser) {
	if p.shape == aNumber {
		stop(p.start, "the counter comes first; write it as add COUNTER %s", p.token)
	}
	n := p.name("a counter")
	if p.token == "." {
		stop(n.at, "the counter comes first; write it as add COUNTER VALUE at %s", n.word)
	}
	c := s.changing(n)
	if p.token == "at" {
		p.expected("how much, before at")
	} else if ahead := newParser(s.text, p.end); p.token == "to" && ahead.shape != anOperator && ahead.token != "at" {
		stop(p.start, "to does not fit here; write the value straight after the counter, as in set %s 1", c.ID)
	}
	written := p.value()
	if written.shape == anOperator && written.word == "in" {
		stop(written.at, "in does not fit here; write at")
	}
	if c.Stands() && act == lang.Add {
		stop(n.at, "%s holds an area, and cannot be added to; write set %[1]s AREA", c.ID)
	}
	amount := s.want(written, c.Type)
	s.changes(c, act, amount)
	var owners []*lang.Expr
	for more := p.takes("at"); more; more = p.takes(",") {
		hint := anything
		if len(owners) < len(c.Per) {
			hint = c.Per[len(owners)]
		}
		owners = append(owners, s.check(p.value(), hint))
	}
	step.Act, step.Counter = act, c
	step.Args = append([]*lang.Expr{amount}, s.counter(c, n, owners...).Args...)
}

func (s scope) changing(n *syntax) *lang.Counter {
	if s.counters[n.word] == nil && slices.Contains(reserved, n.word) {
		fix := "keep a counter of your own"
		if s.verbs["add-"+n.word] != nil {
			fix = "write add-" + n.word + " VALUE"
		}
		stop(n.at, "%s is no counter; %s", n.word, fix)
	}
	c := lookUp(s, "counter", s.counters, n)
	if c.Option {
		stop(n.at, "%s is an option, which is fixed at set-up; use a counter", c.ID)
	}
	return c
}

// passing gives a step the slots that it passes on: self, the names asked for, and it.
func (s scope) passing(step *lang.Step, n *syntax, with []ref) (given []local) {
	pass := func(i int, l local) {
		l.typ, l.secret, l.owns = s.locals[i].typ, s.locals[i].secret, true
		step.Args, given = append(step.Args, s.slot(i)), append(given, l)
	}
	self, it := s.self(), s.it()
	if self >= 0 {
		pass(self, local{self: true, it: self == it})
	}
	for _, name := range with {
		i := s.innermost(func(l local) bool { return l.name == name.ID })
		if i < 0 && s.builtIn && !name.BuiltIn() {
			stopAt(name.At, "%s calls %s with no name %s; take it out of with", s.user(), n.word, name.ID)
		}
		if i < 0 {
			stop(n.at, "%s is called with %s, which is not a name here; name it with as or let", n.word, name.ID)
		}
		pass(i, local{name: name.ID})
	}
	if it >= 0 && it != self {
		pass(it, local{it: true})
	}
	return given
}

func (s scope) pileOf(d *lang.Deck, p *parser) lang.Pile {
	n := p.name("a pile")
	if n.word == d.ID && !slices.Contains(d.Piles, n.word) {
		if !p.takes(".") {
			return lang.Undrawn
		}
		n = p.name("a pile")
	}
	if !slices.Contains(d.Piles, n.word) {
		s.none("pile", n, d.Piles)
	}
	return lang.Pile(slices.Index(d.Piles, n.word))
}

func (s scope) draw(step *lang.Step, verb string, p *parser) {
	n := p.name("a deck")
	d := lookUp(s, "deck", s.decks, n)
	step.Act, step.Name, step.Deck, step.Pile = lang.Draw, verb, d.Deck, lang.Usual
	if p.takes("to") {
		step.Pile = s.pileOf(d.Deck, p)
	}
	s.used[d.at.String()] = true
	given := s.passing(step, n, nil)
	if d.empty != nil {
		call := s.newStep(lang.Call, d.empty.at, step.Args...)
		call.Name, call.Rules = d.empty.name, []*lang.Rule{s.instance(d.empty, given, s.calling(n))}
		step.Else = []*lang.Step{call}
	}
	if verb == "draw" {
		for _, card := range d.cards {
			step.Rules = append(step.Rules, s.instance(card, given, s.calling(n)))
		}
	}
}

func (s scope) move(step *lang.Step, p *parser) {
	n := p.value()
	cards := s.set(n)
	depth := slices.Index([]string{"to", "under", "into"}, p.token)
	if depth < 0 {
		p.expected("to, under or into, and a pile")
	}
	p.next()
	step.Act, step.Args, step.Deck, step.Depth = lang.Shift, []*lang.Expr{cards}, s.cards(cards, n), lang.Depth(depth)
	step.Pile = s.pileOf(step.Deck, p)
}

// noEffect stops at a word that is no effect, with what may have been meant.
func (s scope) noEffect(n *syntax) {
	known := slices.Concat(effects, keys(s.verbs))
	s.needsBoard(n)
	switch {
	case s.orders[n.word] != nil:
		stop(n.at, "%s is an order; write order %[1]s", n.word)
	case s.counters[n.word] != nil:
		stop(n.at, "%s is a counter; write add %[1]s VALUE, or set %[1]s VALUE", n.word)
	case slices.Contains(s.Names[lang.Building], n.word):
		stop(n.at, "%s is a building; write raise %[1]s", n.word)
	case misnamed[n.word] != "":
		stop(n.at, "unknown effect %s; %s", names.Quote(n.word), misnamed[n.word])
	case names.Nearest(n.word, known) == "":
		stop(n.at, "unknown effect %s; start an instruction with say, or use %s", names.Quote(n.word),
			names.Or(known[1:]))
	}
	s.none("effect", n, known)
}

func (s scope) verb(step *lang.Step, n *syntax, p *parser) {
	v := s.verbs[n.word]
	if v == nil {
		s.noEffect(n)
	}
	step.Verb = v
	if v.Self {
		step.Args = append(step.Args, s.needSelf(n.at, "whoever is to "+n.word))
	}
	for i, t := range v.Args {
		if i < len(v.Links) && v.Links[i] != "" {
			p.needs(v.Links[i])
		}
		if t&lang.ListOf != 0 {
			step.Args = append(step.Args, s.list(t.Member(), p))
		} else {
			step.Args = append(step.Args, s.want(p.value(), t))
		}
	}
}

// list reads a verb's list, such as scout*2,guard, as places in Vocabulary.Names.
func (s scope) list(t lang.Type, p *parser) *lang.Expr {
	start := p.start
	var items []lang.Value
	for more := true; more; more = p.takes(",") {
		n, copies := p.name(names.A(s.program.TypeName(t))), 1
		named := s.member(t, n)
		if _, err := strconv.Atoi(n.word); named == nil && err == nil {
			stop(n.at, "the name comes first; write %s*%s", cmp.Or(p.token, "NAME"), n.word)
		}
		if named == nil {
			s.none(s.program.TypeName(t), n, s.Names[t])
		}
		if p.takes("*") {
			copies, _ = strconv.Atoi(p.name("a number").word) // 0 if it is none
		}
		if copies < 1 || copies > lang.MaxMembers-len(items) {
			stop(n.at, "a list holds 1 to %d; write %s*2 for two", lang.MaxMembers, n.word)
		}
		items = append(items, slices.Repeat([]lang.Value{named.N}, copies)...)
	}
	e := s.constant(t|lang.ListOf, s.addList(items))
	e.Text = s.text[start:p.last]
	return e
}
