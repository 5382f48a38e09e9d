package language

import (
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/tomlfile"
	"invader/rules/lang"
)

// Setting is what the host brings to a compilation.
type Setting struct {
	lang.Vocabulary
	Board     bool     // the pack has invaders and planets
	Tasks     []string // the orders that the host starts itself
	Citations []string // the rules that the host numbers, as `rule` spells them
	Inherited []string // the files of the host's own orders, whose firing is not counted
}

// Compiler compiles one pack's rules.
type Compiler struct {
	Setting
	checker *tomlfile.Checker
	file    *File
	program *lang.Program

	words     map[string][]*lang.Word
	verbs     map[string]*lang.Verb
	given     map[string]bool   // the names that as, let and choose have given so far
	taken     map[string]string // what each of the pack's names is
	counters  map[string]*lang.Counter
	sets      map[string]lang.Type
	data      map[datumKey]*datum
	dataNames map[string]bool
	lookups   map[string]*datum
	questions map[string]*question
	endings   map[string]*lang.Ending
	orders    map[string]*written
	tables    map[string]*table
	decks     map[string]*deck

	written   []*written
	instances map[string]*lang.Rule
	asides    []*lang.Rule
	waiting   []func()             // instances yet to be compiled
	allNames  map[string]bool      // once they are needed
	blamed    map[tomlfile.At]bool // the steps that led to a slip in a built-in rule
	usage

	size, problems, compared int
	trying, full             bool // problems are only counted; MaxSize has been reported
}

// written is a rule as a file has it.
type written struct {
	name   string
	at     tomlfile.At
	step   value
	then   value // more steps, from a card's deck
	deck   *deck // if it is a card
	with   []ref
	fits   func(t lang.Type, i int) bool
	room   int         // of its size, how much does not count toward MaxSize
	group  tomlfile.At // what to warn of if nothing calls it
	tally  int
	called bool
	loops  bool // it calls itself without end
}

// New reads what a file declares.
func New(checker *tomlfile.Checker, file *File, setting Setting) *Compiler {
	c := &Compiler{
		Setting: setting, checker: checker, file: file, program: &lang.Program{Lists: [][]lang.Value{nil}},
		words: map[string][]*lang.Word{}, verbs: map[string]*lang.Verb{}, taken: map[string]string{},
		given:    map[string]bool{},
		counters: map[string]*lang.Counter{}, sets: map[string]lang.Type{}, data: map[datumKey]*datum{},
		dataNames: map[string]bool{}, lookups: map[string]*datum{}, questions: map[string]*question{},
		endings: map[string]*lang.Ending{}, orders: map[string]*written{}, tables: map[string]*table{},
		decks: map[string]*deck{}, instances: map[string]*lang.Rule{}, usage: newUsage(),
		blamed: map[tomlfile.At]bool{},
	}
	for i, w := range setting.Words {
		c.words[w.Name] = append(c.words[w.Name], &setting.Words[i])
	}
	for i, v := range setting.Verbs {
		c.verbs[v.Name] = &setting.Verbs[i]
	}
	c.declare()
	return c
}

func (c *Compiler) tally(name string, at tomlfile.At) int {
	c.program.Origins = append(c.program.Origins, origin(at))
	c.program.Names = append(c.program.Names, name)
	return len(c.program.Names) - 1
}

func (c *Compiler) write(name string, at tomlfile.At, step value) *written {
	w := &written{name: name, at: at, step: step, group: at, tally: c.tally(name, at)}
	c.written = append(c.written, w)
	return w
}

// doing is a step with only a do.
func doing(do value) value {
	do.Name = "do"
	return value{At: do.At, Table: true, Items: []value{do}}
}

// instance is a rule for callers that give it these slots. Finish compiles its steps.
func (c *Compiler) instance(w *written, given []local, from caller) *lang.Rule {
	given = c.withCard(w, given)
	key := w.name + "(" + c.signature(given) + ")"
	if w.room == 0 {
		c.size++
	}
	if r := c.instances[key]; r != nil {
		return r
	}
	r := &lang.Rule{Name: w.name, Key: key, Tally: w.tally}
	r.Task = 1 + slices.Index(c.Tasks, strings.TrimPrefix(w.name, "orders."))
	s := scope{Compiler: c, rule: r, caller: from, fits: w.fits}.with(given...)
	r.Params = s.types()
	if !c.trying {
		w.called, c.instances[key], c.program.Rules = true, r, append(c.program.Rules, r)
		c.waiting = append(c.waiting, func() {
			before := c.size
			r.Do = s.whole(w)
			w.loops = w.loops || loops(r)
			c.size = max(before, c.size-w.room)
		})
	}
	return r
}

// withCard adds the card itself to what a card is given. It is called card, unless the pack has taken that name.
func (c *Compiler) withCard(w *written, given []local) []local {
	if w.deck == nil {
		return given
	}
	card := local{typ: w.deck.Type, owns: true}
	if c.taken[cardName] == "" {
		card.name = cardName
	}
	return append(slices.Clip(given), card)
}

const cardName = "card"

// sourceOf is whose a file says that its steps are.
func sourceOf(at tomlfile.At) board.Source {
	if !at.Given() || !at.Top().Has("source") {
		return board.House
	}
	return board.Source(max(0, slices.Index(board.SourceNames, names.Fold(at.Top().Key("source").Written()))))
}

func (s scope) whole(w *written) []*lang.Step {
	s.source = sourceOf(w.at)
	own, shared := s.table(w.step), s.steps(w.then)
	if !w.step.Get("do").Given() && len(shared) > 0 {
		shared[0].Fires = true
	}
	return append(own, shared...)
}

func (c *Compiler) signature(given []local) string {
	parts := make([]string, len(given))
	for i, l := range given {
		parts[i] = c.program.TypeName(l.typ)
		switch {
		case l.self && l.it:
			parts[i] = "self"
		case l.self:
			parts[i] = "outer self"
		case l.secret:
			parts[i] = "hidden " + parts[i]
		}
	}
	return strings.Join(parts, ", ")
}

var forSelf = []local{{typ: lang.Side, self: true, it: true, owns: true}}

// Order is an order that the host starts for an invader, with Run(rule, self), or nil if the pack has none such.
func (c *Compiler) Order(name string) *lang.Rule {
	w := c.orders[name]
	if w == nil {
		return nil
	}
	return c.instance(w, forSelf, caller{})
}

// rowRoom is enough for a row with one condition, so that the host's tables may be as long as it allows.
const rowRoom = 24

// Row compiles a step in one of the host's own tables, to be run for an invader, as by Verb.Calls.
// Its name must be unique. If fits is not nil, it says which of Vocabulary.Names the row may use.
func (c *Compiler) Row(name string, step tomlfile.Value, fits func(t lang.Type, i int) bool) *lang.Rule {
	w := c.write(name, step.At, step)
	w.fits, w.room = fits, rowRoom
	return c.instance(w, forSelf, caller{})
}

// Rule compiles a step of the host's that is run for nobody, such as an action card's. Its name must be unique.
func (c *Compiler) Rule(name string, step tomlfile.Value) *lang.Rule {
	return c.instance(c.write(name, step.At, step), nil, caller{})
}

// Standing compiles the value, if one is given, that says how well the player stands.
func (c *Compiler) Standing(v tomlfile.Value) {
	if !v.Given() {
		return
	}
	c.program.Standing = c.Formula("the standing", v, lang.Number)
}

// Formula compiles a value that the host works out, and calls what.
func (c *Compiler) Formula(what string, v tomlfile.Value, t lang.Type) *lang.Formula {
	s := c.certainly(what)
	e := s.valueWithin(v, t)
	if e.Secret {
		c.problem(v, "%s would give away a hidden counter; leave that out of it", what)
	}
	f := &lang.Formula{Value: e, Slots: s.rule.Slots, Origin: origin(v.At)}
	f.Inherited = slices.Contains(c.Inherited, f.File)
	c.program.Formulas = append(c.program.Formulas, f)
	return f
}

// Finish compiles all else. The program and its rules may be run only if the checker has no problems.
func (c *Compiler) Finish() *lang.Program {
	if turn := c.file.Turn; turn.Given() {
		c.program.Turn = c.Rule("turn", turn.Value())
	}
	for _, t := range c.file.Triggers {
		c.trigger(t.ID, &t.Value)
	}
	for _, m := range c.file.Modifiers {
		c.modifier(m.ID, &m.Value)
	}
	for _, e := range c.file.Endings {
		s := c.certainly("an ending")
		c.endings[e.ID].If = s.condition(e.Value.If.Value())
		c.endings[e.ID].Slots = s.rule.Slots
	}
	for _, a := range c.file.Actions {
		c.action(a.ID, &a.Value)
	}
	for i := 0; i < len(c.waiting); i++ {
		c.waiting[i]()
	}
	c.checkAsides()
	c.checkUncalled()
	if len(c.checker.Problems) == 0 {
		c.program.Link()
		c.warn()
	}
	return c.program
}

// certainly is a scope in which there is no luck.
func (c *Compiler) certainly(within string) scope {
	return scope{Compiler: c, rule: &lang.Rule{}, certain: within}
}

func (c *Compiler) trigger(id string, t *Trigger) {
	moment := c.program.Moments[t.On]
	if moment == nil {
		name := "on." + t.On.Names()[t.On]
		moment = &lang.Rule{Name: name, Key: name}
		c.program.Moments[t.On], c.program.Rules = moment, append(c.program.Rules, moment)
	}
	call := scope{Compiler: c}.newStep(lang.Call, t.At)
	call.Name, call.Rules = id, []*lang.Rule{c.Rule("triggers."+id, t.Value())}
	moment.Do = append(moment.Do, call)
}

func (c *Compiler) modifier(id string, file *Modifier) {
	if !c.Board {
		c.checker.Add(file.At, "%s is for battles and lines, which need factions; use a counter", file.At)
		return
	}
	s := c.certainly("a modifier").with(forSelf...)
	m := &lang.Modifier{ID: id, Source: sourceOf(file.At), Origin: origin(file.At)}
	m.Tally = c.tally("modifiers."+id, file.At)
	m.Sides, m.If = s.valueWithin(file.Side.Value(), lang.Side|lang.SetOf), s.condition(file.If.Value())
	for stat, adds := range []loose{file.Attack, file.Health, file.LineLimit} {
		if adds.Given() {
			m.Adds[stat] = s.valueWithin(adds.Value(), lang.Number)
		}
	}
	if m.Adds == [lang.NumStats]*lang.Expr{} {
		c.checker.Add(file.At, "%s adds nothing; give it attack, health or line_limit", file.At)
	}
	m.Slots, c.program.Modifiers = s.rule.Slots, append(c.program.Modifiers, m)
}

// entries is the keys of a loose table.
func (c *Compiler) entries(l loose, example string) []value {
	v := l.Value()
	if v.Given() && !v.Table {
		c.problem(v, "%s must be a table; write it like %s", v.At, example)
		return nil
	}
	return v.Items
}

func (c *Compiler) action(id string, file *Action) {
	s := c.certainly("an action's choices, condition, cost or text")
	name := "actions." + id
	*s.rule = lang.Rule{Name: name, Key: name, Tally: c.tally(name, file.At)}
	a := &lang.Action{ID: id, Rule: s.rule, Origin: origin(file.At)}
	a.Text.Words = []string{names.Title(id)}
	for i, choice := range c.entries(file.Choose, `{ target = "areas" }`) {
		from := s.read(choice, scope.set)
		if from == nil {
			return
		}
		if i == lang.MaxChoices || from.Type.Member() == lang.Figure {
			c.problem(choice, "an action has up to %d choices, and none among units; choose less", lang.MaxChoices)
			return
		}
		t := from.Type.Member()
		a.Names, a.Choices = append(a.Names, s.newName(choice, choice.Name)), append(a.Choices, from)
		s = s.with(local{name: choice.Name, typ: t, it: true, owns: true, self: t == lang.Side})
		a.Text.Words[i] += [...]string{": ", ", "}[min(i, 1)]
		a.Text.Words, a.Text.Values = append(a.Text.Words, ""), append(a.Text.Values, s.slot(i))
	}
	if file.Text.Given() {
		a.Text = s.wording(file.Text.Value())
	}
	if file.Hint.Given() {
		a.Hint = s.wording(file.Hint.Value())
	}
	if file.Refusal.Given() {
		a.Refusal = s.wording(file.Refusal.Value())
	}
	a.If = s.condition(file.If.Value())
	for _, cost := range c.entries(file.Cost, `{ coins = 2 }`) {
		s.attempt(cost, func(in scope) {
			n := &syntax{word: cost.Name}
			pay := s.newStep(lang.Add, cost.At, s.valueWithin(cost, lang.Number))
			pay.Counter = s.changing(n)
			if pay.Counter.Stands() {
				stop(0, "%s holds an area, and cannot be paid; use a counter that holds a number", cost.Name)
			}
			s.reaches(pay.Counter, pay.Counter.Min)
			pay.Args = append(pay.Args, in.counter(pay.Counter, n).Args...)
			if pay.Args[0].Op != lang.Const || pay.Args[0].N < 0 {
				s.reaches(pay.Counter, pay.Counter.Max)
			}
			c.wasRead[pay.Counter], a.Costs = true, append(a.Costs, pay)
		})
	}
	s.certain, s.source = "", sourceOf(file.At)
	a.Rule.Params, a.Rule.Do = s.types(), s.table(doing(file.Do.Value()))
	c.program.Actions, c.program.Rules = append(c.program.Actions, a), append(c.program.Rules, a.Rule)
}

// checkUncalled reports the slips in rules that nothing calls. One passes if any caller could make sense of it.
func (c *Compiler) checkUncalled() {
	var ways [][]local
	for t := lang.Area; t < lang.FirstOwn+lang.Type(len(c.program.Kinds)); t++ {
		if t <= lang.Figure || t >= lang.FirstOwn {
			ways = append(ways, []local{forSelf[0], {typ: t, it: true, owns: true}})
		}
	}
	ways = append(ways, forSelf)
	for _, w := range c.written {
		if w.called || len(w.with) > 0 || w.at.BuiltIn() {
			continue
		}
		try := func(given []local) int {
			before := c.problems
			scope{Compiler: c, rule: &lang.Rule{}}.with(c.withCard(w, given)...).whole(w)
			return c.problems - before
		}
		c.trying = true
		best, fewest := ways[0], try(ways[0])
		for i := 1; i < len(ways) && fewest > 0; i++ {
			if problems := try(ways[i]); problems < fewest {
				best, fewest = ways[i], problems
			}
		}
		c.trying = false
		if fewest > 0 {
			try(best)
		}
	}
}
