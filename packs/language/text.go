package language

import (
	"fmt"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// problem reports something wrong, from a template "what; fix".
func (c *Compiler) problem(v value, template string, args ...any) {
	c.problems++
	if !c.trying {
		c.checker.Add(v.Exactly(), template, args...)
	}
}

// slipSize is what a slip counts toward MaxSize, as finding its fix is slow.
const slipSize = 50

// attempt reads a text, and reports the first slip in it with its column.
func (s scope) attempt(v value, read func(s scope)) {
	text, isText := v.Data.(string)
	if number, ok := v.Data.(int64); ok {
		text, isText = fmt.Sprint(number), true
	}
	s.text = strings.Map(func(r rune) rune {
		if unicode.IsSpace(r) {
			return ' '
		}
		return r
	}, text)
	switch {
	case len(s.checker.Problems) >= tomlfile.MaxProblems:
		return
	case s.size > MaxSize:
		s.tooLarge(v)
		return
	case v.Given() && v.Data == nil && !v.Table:
		s.problem(v, "%s is one text, not a list; take out the [ ], and join conditions with and", v.At)
		return
	case !isText:
		s.problem(v, `%s must be text; put it in "quotes"`, v.At)
		return
	case utf8.RuneCountInString(text) > MaxText:
		s.problem(v, "%s is longer than %d characters; name its parts with let", v.At, MaxText)
		return
	case strings.ContainsFunc(s.text, names.Unprintable):
		s.problem(v, "%s holds a control character; take it out", v.At)
		return
	}
	s.written, s.builtIn = v, v.BuiltIn()
	if s.luck == nil {
		s.luck = new(int)
	}
	defer func() {
		switch slipped := recover().(type) {
		case nil:
		case slip:
			s.size += slipSize
			s.report(slipped)
		default:
			panic(slipped)
		}
	}()
	read(s)
}

// report tells of a slip in the text. One in a built-in rule is the fault of the step that led there.
func (s scope) report(slipped slip) {
	character := utf8.RuneCountInString(s.text[:slipped.offset])
	at, known := s.written.Character(character)
	what, fix, _ := strings.Cut(slipped.text, "; ")
	switch {
	case slipped.cause.Given():
		at = slipped.cause
	case s.builtIn && s.caller.step.Given():
		if s.blamed[s.caller.step] {
			return
		}
		at, s.blamed[s.caller.step] = s.caller.step, !s.trying
		if s.self() < 0 {
			what = s.caller.order + " needs an invader to carry it out"
			fix = `add each = "invaders" or pick = "invaders" to this step`
			break
		}
		what = fmt.Sprintf("%s cannot be carried out from here, as in %s %s", s.caller.order, s.rule.Name, what)
		fix = "give it the planet, path or area that it works on, with each or pick"
	case !known && character > 0:
		what += fmt.Sprintf(" (at character %d of the text)", character+1)
	}
	s.problem(value{At: at}, "%s; %s", what, fix)
}

func (s scope) parser(from int) *parser {
	p := newParser(s.text, from)
	if !s.builtIn {
		p.isName = s.isName
	}
	return p
}

// isName tells whether anything of the host's or the pack's has a name.
func (c *Compiler) isName(id string) bool {
	if c.allNames == nil {
		c.allNames = map[string]bool{}
		for t := range lang.FirstOwn + lang.Type(len(c.program.Kinds)) {
			for _, name := range slices.Concat(c.Names[t], c.program.Members(t)) {
				c.allNames[name] = true
			}
		}
	}
	return c.allNames[id] || c.orders[id] != nil || c.tables[id] != nil || c.decks[id] != nil ||
		c.endings[id] != nil || c.questions[id] != nil
}

func (c *Compiler) tooLarge(v value) {
	if !c.full && !c.trying {
		c.full = true
		c.problem(v, "by here the rules have more than %d steps and parts of values; make them smaller", MaxSize)
	}
}

// read compiles a text that is one value. After a problem it gives nil.
func (s scope) read(v value, check func(s scope, n *syntax) *lang.Expr) (e *lang.Expr) {
	s.attempt(v, func(s scope) {
		p := s.parser(0)
		n := p.value()
		p.done()
		e = check(s, n)
	})
	return e
}

// valueWithin compiles a value of a type. After a problem it gives one that does no harm.
func (s scope) valueWithin(v value, t lang.Type) *lang.Expr {
	if e := s.read(v, func(s scope, n *syntax) *lang.Expr { return s.want(n, t) }); e != nil {
		return e
	}
	return s.constant(t, 0)
}

// condition compiles an if, or gives nil if there is none.
func (s scope) condition(v value) *lang.Expr {
	if !v.Given() {
		return nil
	}
	e := s.valueWithin(v, lang.Truth)
	s.written = v
	s.tested(e)
	return e
}

func (s scope) wording(v value) (t lang.Text) {
	s.attempt(v, func(s scope) { t = s.template(0) })
	return t
}

// newName checks a name that as, let or choose gives.
func (s scope) newName(v value, written string) string {
	id := names.Fold(written)
	same := func(l local) bool { return l.name == id && id != cardName }
	if !v.BuiltIn() && s.free(v, id) && s.innermost(same) >= 0 {
		s.problem(v, "%s is already a name here; choose another", names.Quote(id))
	}
	if !v.BuiltIn() {
		s.given[id] = true
	}
	return id
}
