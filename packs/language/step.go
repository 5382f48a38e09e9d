package language

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

var stepKeys = tomlfile.Keys[StepKeys]()

func (s scope) newStep(act lang.Act, at tomlfile.At, args ...*lang.Expr) *lang.Step {
	s.size++
	step := &lang.Step{
		Act: act, Args: args, Slot: len(s.locals), Self: s.self(), Scope: s.types(),
		Cites: s.cites, Citation: -1, Source: s.source, Origin: origin(at),
	}
	step.Inherited = slices.Contains(s.Inherited, step.File)
	if s.cites != "" {
		step.Citation = slices.Index(s.Citations, s.cites)
	}
	return step
}

// origin is where something is. An entry that is no table, which has been reported, is nowhere.
func origin(at tomlfile.At) lang.Origin {
	if !at.Given() {
		return lang.Origin{}
	}
	return lang.Origin{File: at.File(), Line: at.Line()}
}

// steps compiles a do or an else.
func (s scope) steps(list value) (steps []*lang.Step) {
	s.depth++
	for _, v := range list.List() {
		switch {
		case s.size > MaxSize:
			s.tooLarge(v)
			return nil
		case s.depth > MaxDepth:
			s.problem(v, "steps are nested more than %d deep; move the inner ones to an order", MaxDepth)
		case !v.Table:
			s.attempt(v, func(s scope) { steps = append(steps, s.effect(v.At)) })
		default:
			s.checkKeys(v)
			steps = append(steps, s.table(v)...)
		}
	}
	return steps
}

func (s scope) checkKeys(step value) {
	for i, key := range step.Items[:min(len(step.Items), 2*len(stepKeys))] {
		switch {
		case s.verbs[key.Name] != nil || slices.Contains(effects, key.Name):
			s.problem(key, `%s is an effect, and no key; write do = ["%[1]s …"]`, key.Name)
		case !slices.Contains(stepKeys, key.Name):
			s.problem(key, "unknown key %s; %s", names.Quote(key.Name), names.Suggest(key.Name, stepKeys))
		case slices.ContainsFunc(step.Items[:i], func(other value) bool { return other.Name == key.Name }):
			s.problem(key, "%s is given twice, as case does not matter; keep one", key.Name)
		}
	}
}

// table compiles a step that is a table: repeat, while, each or pick, let and if, each within the one before.
func (s scope) table(v value) []*lang.Step {
	s = s.cited(v)
	s.goesWith(v, "prefer", "pick")
	s.goesWith(v, "weight", "pick")
	s.goesWith(v, "as", "each", "pick")
	s.goesWith(v, "else", "if", "pick", "each")
	if v.Get("each").Given() && v.Get("else").Given() && !v.Get("if").Given() {
		s.doubt(v.Get("else").At, "this else never runs, as each over an empty set does nothing; add an if, "+
			"or test count(SET) in a step around this one")
	}
	if v.Get("each").Given() && v.Get("pick").Given() {
		s.problem(v.Get("pick"), "a step has each or pick, not both; put one in the other's do")
	}
	for _, key := range []string{"each", "pick", "if"} {
		if v.Get(key).Given() && !v.Get("do").Given() && !v.Get("else").Given() {
			s.doubt(v.Get(key).At, "%s has no steps to go with it; add do", key)
		}
	}
	lets := v.Get("let")
	if lets.Given() && !lets.Table {
		s.problem(lets, `let must be a table; write let = { NAME = "VALUE" }`)
		lets = value{}
	}
	times, while := v.Get("repeat"), v.Get("while")
	if !times.Given() && !while.Given() {
		return s.once(v, lets.Items)
	}
	loop := s.newStep(lang.Repeat, v.At, s.constant(lang.Number, lang.MaxNumber))
	if times.Given() {
		loop = s.newStep(lang.Repeat, times.At, s.valueWithin(times, lang.Number))
	}
	s = s.with(local{typ: lang.Number})
	loop.Do = s.once(v, lets.Items)
	if while.Given() {
		test, end := s.newStep(lang.If, while.At, s.condition(while)), s.newStep(lang.Break, while.At)
		end.Slot, test.Do, test.Else = loop.Slot, loop.Do, []*lang.Step{end}
		loop.Do = []*lang.Step{test}
	}
	return []*lang.Step{loop}
}

func (s scope) goesWith(v value, key string, others ...string) {
	if v.Get(key).Given() && !slices.ContainsFunc(others, func(other string) bool { return v.Get(other).Given() }) {
		s.problem(v.Get(key), "%s goes with %s; add that, or take it out", key, names.Or(others))
	}
}

func (s scope) cited(v value) scope {
	if rule := v.Get("rule"); rule.Given() {
		s.attempt(rule, func(in scope) { s.cites = names.Tidy(in.text) })
	}
	if source := v.Get("source"); source.Given() {
		s.attempt(source, func(in scope) {
			i := slices.Index(board.SourceNames, names.Fold(in.text))
			if i < 0 {
				s.none("source", &syntax{word: in.text}, board.SourceNames)
			}
			s.source = board.Source(i)
		})
	}
	return s
}

// early is how many of a step's lets its set or its preferences need, and so come before them.
func early(v value, lets []value) (n int) {
	for _, key := range []string{"each", "pick", "prefer", "weight"} {
		for _, item := range v.Get(key).List() {
			text, _ := item.Data.(string)
			for p := newParser(text, 0); len(lets) > 0 && p.start < min(len(text), 4*MaxText); p.next() {
				n = max(n, 1+slices.IndexFunc(lets, func(let value) bool { return let.Name == p.token }))
			}
		}
	}
	return n
}

// lets names some values. After a problem it is not ok, and what would use them is best left unread.
func (s scope) lets(lets []value) (_ scope, steps []*lang.Step, ok bool) {
	for _, let := range lets {
		e := s.read(let, scope.single)
		if e == nil {
			return s, nil, false
		}
		step := s.newStep(lang.Let, let.At, e)
		step.Name = s.newName(let, let.Name)
		s, steps = s.with(local{name: step.Name, typ: e.Type, secret: e.Secret, value: e}), append(steps, step)
	}
	return s, steps, true
}

const maxLets = 24

func (s scope) once(v value, lets []value) []*lang.Step {
	if len(lets) > maxLets {
		s.problem(lets[maxLets], "a step names more than %d values; name fewer", maxLets)
		return nil
	}
	n := early(v, lets)
	s, steps, ok := s.lets(lets[:n])
	switch {
	case !ok:
		return nil
	case v.Get("each").Given():
		return append(steps, s.each(v, lets[n:])...)
	case v.Get("pick").Given():
		return append(steps, s.pick(v, lets[n:])...)
	}
	return s.body(v, lets, nil)
}

// body is a step's let, if, do and else. A pick's else sees only what is outside the pick.
func (s scope) body(v value, lets []value, outside *scope) []*lang.Step {
	s, steps, ok := s.lets(lets)
	if !ok {
		return nil
	}
	test, do := s.condition(v.Get("if")), s.steps(v.Get("do"))
	if s.depth == 0 && len(do) > 0 && (!v.BuiltIn() || !slices.Contains(s.Inherited, v.File())) {
		do[0].Fires = true
	}
	if test == nil {
		if v.Get("each").Given() {
			s.steps(v.Get("else")) // it never runs, but its slips are slips
		}
		return append(steps, do...)
	}
	step := s.newStep(lang.If, v.Get("if").At, test)
	if outside != nil {
		var unnamed []local
		for _, l := range s.locals[len(outside.locals):] {
			unnamed = append(unnamed, local{typ: l.typ})
		}
		s = outside.with(unnamed...)
	}
	step.Do, step.Else = do, s.steps(v.Get("else"))
	return append(steps, step)
}

func (s scope) chosen(v value, t lang.Type) local {
	l := local{typ: t, it: true, owns: true, self: t == lang.Side}
	if as := v.Get("as"); as.Given() {
		s.attempt(as, func(s scope) { l.name = s.newName(as, s.text) })
	}
	return l
}

func (s scope) each(v value, lets []value) []*lang.Step {
	// The set's own candidates must keep clear of the slots that it is gathered into.
	from := s.with(make([]local, 1+lang.FigureSlots)...).read(v.Get("each"), scope.group)
	if from == nil {
		return nil
	}
	step, member := s.newStep(lang.Each, v.Get("each").At, from), s.chosen(v, from.Type.Member())
	left := []local{{typ: from.Type}}
	if member.typ == lang.Figure {
		left = slices.Repeat(left, lang.FigureSlots)
	}
	if from.Type&lang.ListOf != 0 {
		left = []local{{typ: lang.Positions}, {typ: from.Type}}
	}
	step.Name, step.Deck = member.name, s.deckOf(member.typ)
	step.Do = s.with(member).with(left...).body(v, lets, nil)
	return []*lang.Step{step}
}

func (s scope) pick(v value, lets []value) []*lang.Step {
	from := s.read(v.Get("pick"), scope.set)
	if from == nil {
		return nil
	}
	step, member := s.newStep(lang.Pick, v.Get("pick").At, from), s.chosen(v, from.Type.Member())
	looking := s.candidate(member.typ, "a preference or a weight")
	looking.locals[step.Slot].name = member.name
	for _, prefer := range v.Get("prefer").List() {
		looking.attempt(prefer, func(s scope) { step.Prefer = append(step.Prefer, s.preference()) })
	}
	if weight := v.Get("weight"); weight.Given() {
		step.Weight = looking.valueWithin(weight, lang.Number)
	}
	outside := s
	outside.unseen = []local{member}
	for _, let := range lets {
		outside.unseen = append(outside.unseen, local{name: let.Name})
	}
	step.Name, step.Do, step.Else = member.name, s.with(member).body(v, lets, &outside), outside.steps(v.Get("else"))
	return []*lang.Step{step}
}

func (s scope) preference() lang.Preference {
	p, t, sign := s.parser(0), lang.Truth, lang.Value(1)
	if p.takes("most") {
		t = lang.Number
	} else if p.takes("least") {
		t, sign = lang.Number, -1
	}
	n := p.value()
	if t == lang.Truth && n.shape == aName && p.shape != anOperator {
		stop(n.at, "%s does not fit here; start with most or least, or write a condition", names.Quote(n.word))
	}
	p.done()
	e := s.check(n, t)
	if t == lang.Truth && e.Type == lang.Number {
		stop(n.start, "a number is no preference; write most %s, or least %[1]s", e.Text)
	}
	if t == lang.Truth {
		s.tested(e)
	}
	return lang.Preference{Value: s.convert(e, n, t), Sign: sign, Text: strings.TrimSpace(s.text)}
}
