package language

import (
	"fmt"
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
		c.checker.Add(v.At, template, args...)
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
	s.builtIn = origin(v.At).File == s.Inherited
	if s.luck == nil {
		s.luck = new(int)
	}
	defer func() {
		switch slipped := recover().(type) {
		case nil:
		case slip:
			s.size += slipSize
			column := utf8.RuneCountInString(s.text[:slipped.offset])
			where := fmt.Sprint("column ", v.Column+column)
			if v.Column == 0 {
				where = fmt.Sprintf("column %d of the text", column+1)
			}
			s.problem(v, "%s: %s", where, slipped.text)
		default:
			panic(slipped)
		}
	}()
	read(s)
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
		p := newParser(s.text, 0)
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
	if !s.trying {
		s.conditions = append(s.conditions, condition{v.At, e})
	}
	return e
}

func (s scope) wording(v value) (t lang.Text) {
	s.attempt(v, func(s scope) { t = s.template(0) })
	return t
}

// newName checks a name that as, let or choose gives.
func (s scope) newName(v value, written string) string {
	id := names.Fold(written)
	if origin(v.At).File != s.Inherited && s.free(v, id) && s.innermost(func(l local) bool { return l.name == id }) >= 0 {
		s.problem(v, "%s is already a name here; choose another", names.Quote(id))
	}
	return id
}
