package lang

import (
	"cmp"
	"strings"

	"invader/internal/names"
)

// Speaker puts a program's rules in English. It needs only the program; the rest makes it a host's.
type Speaker struct {
	*Program
	// Title is what to call one of the host's names or lists, or "".
	Title func(*Expr) string
	// Reword puts a pack's own words in a phrase of the language's or the host's.
	Reword func(string) string
	// Relations is how to say that a property of {1} is {2}, by its name, or by its name and "nobody".
	Relations map[string]string

	candidate int // the slot that is "it", counting from 1
}

// Label is a rule's name as a heading: "dig-in" is "Dig in".
func Label(id string) string { return names.Capital(Noun(id)) }

// Noun is a name within a sentence.
func Noun(id string) string { return strings.ReplaceAll(id, "-", " ") }

func quote(text string) string { return "“" + text + "”" }

// Rule is what a rule does, in a sentence or a few.
func (sp Speaker) Rule(r *Rule) string {
	if len(r.Do) == 0 {
		return "Do nothing."
	}
	return sp.sentences(r.Do)
}

func (sp Speaker) sentences(steps []*Step) string {
	parts := make([]string, len(steps))
	for i, s := range steps {
		last := i == len(steps)-1
		text := sp.step(s, true)
		switch {
		case s.Act == Pick && last && len(s.Else) == 0 && len(s.Do) > 0:
			text = sp.picking(s) + ". " + sp.sentences(s.Do)
		case !strings.HasSuffix(text, ".”"):
			text += "."
		}
		if i > 0 && len(steps[i-1].Do)+len(steps[i-1].Else) > 0 && steps[i-1].Act != Draw {
			text = "after that, " + text
		}
		parts[i] = names.Capital(text)
	}
	return strings.ReplaceAll(strings.Join(parts, " "), ".”. ", ".” ")
}

// Ending is when an ending comes.
func (sp Speaker) Ending(e *Ending) string {
	text := "You lose"
	if e.Won {
		text = "You win"
	}
	if e.If == nil {
		text += " when a rule says so."
	} else {
		text += " if " + sp.Value(e.If) + "."
	}
	if e.Text != "" {
		text += " " + quote(e.Text)
	}
	return text
}

// Modifier is what a modifier adds, and when.
func (sp Speaker) Modifier(mod *Modifier) string {
	whose := "its"
	if mod.Sides.Op == Only && mod.Sides.Args[0].Op == Const {
		whose = "your"
	}
	var adds []string
	for stat, e := range mod.Adds {
		if e != nil {
			adds = append(adds, sp.Value(e)+" to "+whose+" "+sp.Stat(Stat(stat)))
		}
	}
	text := "add " + names.And(adds)
	if mod.If != nil {
		text += " while " + sp.Value(mod.If)
	}
	if whose == "its" {
		text = "for " + sp.every(mod.Sides) + ", " + text
	}
	return names.Capital(text) + "."
}

// Stat is what a modifier adds to.
func (sp Speaker) Stat(stat Stat) string {
	if stat == LineLimit {
		return sp.reword("line limit")
	}
	return [...]string{Attack: "attack", Health: "health"}[stat]
}

// Action is what an action takes and does.
func (sp Speaker) Action(a *Action) string {
	var parts []string
	for i, from := range a.Choices {
		parts = append(parts, "Choose "+sp.one(from)+sp.called(a.Names[i], from)+".")
	}
	if a.If != nil {
		parts = append(parts, "It is allowed only if "+sp.Value(a.If)+".")
	}
	for _, cost := range a.Costs {
		parts = append(parts, "Pay "+sp.Value(cost.Args[0])+" from "+sp.counter(cost.Counter, cost.Args[1:])+".")
	}
	return strings.Join(append(parts, sp.Rule(a.Rule)), " ")
}

// Text is a text in quotation marks, with what its values stand for in square brackets.
func (sp Speaker) Text(t *Text) string {
	return quote(t.join(func(i int) string { return "[" + sp.Value(t.Values[i]) + "]" }))
}

func (sp Speaker) steps(steps []*Step) string {
	if len(steps) == 0 {
		return "do nothing"
	}
	parts := make([]string, len(steps))
	for i, s := range steps {
		parts[i] = sp.step(s, false)
		if s.branches() && i < len(steps)-1 { // or what follows would seem to be within it
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, ", then ")
}

func (s *Step) branches() bool { return s.Act == If || s.Act == Pick || s.loops() }

// step words one step. One that is outermost may run to a second sentence.
func (sp Speaker) step(s *Step, outermost bool) string {
	switch s.Act {
	case Each:
		return "for " + sp.every(s.Args[0]) + sp.called(s.Name, s.Args[0]) + ", " + sp.steps(s.Do)
	case Pick:
		if outermost {
			return sp.picking(s) + ". If there is one, " + sp.either(s, "if there is none, ", true)
		}
		return sp.picking(s) + "; then " + sp.either(s, "if there is none, ", false)
	case Repeat:
		return sp.repeating(s)
	case Let:
		if s.Args[0].Type == Truth {
			return "let " + names.Title(s.Name) + " be whether " + sp.Value(s.Args[0])
		}
		return "let " + names.Title(s.Name) + " be " + sp.Value(s.Args[0])
	case If:
		if len(s.Do) == 0 {
			return "if " + sp.truth(s.Args[0], false) + ", " + sp.steps(s.Else)
		}
		return "if " + sp.Value(s.Args[0]) + ", " + sp.either(s, "otherwise ", outermost)
	case Say:
		return "say " + sp.Text(&s.Text)
	case Add:
		return sp.adding(s)
	case Put:
		if s.placesPieces() && s.Args[0].N == 0 {
			return "take all " + Noun(s.Counter.ID) + " from " + sp.Value(s.Args[1])
		}
		return "set " + sp.counter(s.Counter, s.Args[1:]) + " to " + sp.Value(s.Args[0])
	case Call:
		text := "carry out " + quote(Label(s.Name))
		if last := len(s.Args) - 1; last >= 0 && s.Args[last].Type.IsMember() && s.Args[last].Type != Side {
			text += " for " + sp.Value(s.Args[last])
		}
		return text
	case Roll:
		return "roll " + s.Dice.String() + " on the " + Label(s.Name) + " table"
	case Draw:
		return sp.drawing(s)
	case Shift:
		where := [...]string{OnTop: " on top of ", Under: " under ", Anywhere: " somewhere in "}[s.Depth]
		return "put " + sp.Value(s.Args[0]) + where + s.Deck.PileName(s.Pile)
	case Mix:
		return "shuffle " + s.Deck.PileName(Undrawn) + " with its discards"
	case End:
		if s.Ending.Won {
			return "you win (" + Label(s.Ending.ID) + ")"
		}
		return "you lose (" + Label(s.Ending.ID) + ")"
	case Do:
		return sp.fill(cmp.Or(s.Verb.Phrase, s.Verb.Name), s.Args...)
	}
	return "stop"
}

func (sp Speaker) called(name string, set *Expr) string {
	if name == "" || Noun(name) == sp.Kind(set.Type, false) {
		return ""
	}
	return " (call it " + names.Title(name) + ")"
}

// either is a step's Do, and any Else.
func (sp Speaker) either(s *Step, otherwise string, outermost bool) string {
	text := sp.steps(s.Do)
	if len(s.Else) == 0 {
		return text
	}
	if len(s.Do) > 0 && s.Do[len(s.Do)-1].branches() && (s.Act == If || !outermost) {
		text = "(" + text + ")"
	}
	if !outermost {
		return text + "; " + otherwise + sp.steps(s.Else)
	}
	return text + ". " + names.Capital(otherwise) + sp.steps(s.Else)
}

func (sp Speaker) picking(s *Step) string {
	text := "pick " + sp.one(s.Args[0]) + sp.called(s.Name, s.Args[0])
	sp.candidate = s.Slot + 1
	for i, p := range s.Prefer {
		text += [...]string{", preferring ", ", then "}[min(i, 1)] + sp.preference(p)
	}
	if s.Weight != nil {
		text += ", with chances in proportion to " + sp.Value(s.Weight)
	}
	return text
}

func (sp Speaker) preference(p Preference) string {
	if p.Value.Type == Truth {
		return "one " + sp.clauses(p.Value, true, false)
	}
	value := sp.Value(p.Value)
	what, own := strings.CutPrefix(value, "its ")
	things, counted := strings.CutPrefix(what, "number of ")
	side := min(max(p.Sign, 0), 1)
	switch {
	case p.Value.compound():
	case own && counted:
		return "one with the " + [...]string{"fewest ", "most "}[side] + things
	case own:
		return "one with the " + [...]string{"least ", "greatest "}[side] + what
	}
	return "one for which " + value + " is " + [...]string{"least", "greatest"}[side]
}

func (sp Speaker) repeating(s *Step) string {
	var parts []string
	times, body := s.Args[0], s.Do
	if len(body) == 1 && body[0].Act == If && len(body[0].Else) == 1 && body[0].Else[0].Act == Break {
		parts, body = append(parts, "as long as "+sp.Value(body[0].Args[0])), body[0].Do
	}
	most := [...]string{"", "at most "}[len(parts)]
	if times.Op != Const {
		parts = append(parts, most+"as many times as "+sp.Value(times))
	} else if times.Text != "" {
		parts = append(parts, most+names.Count(int(times.N), "time", "times"))
	}
	return strings.Join(parts, ", and ") + ": " + sp.steps(body)
}

// placesPieces tells whether a step changes the pieces in an area by a plain number.
func (s *Step) placesPieces() bool {
	return s.Counter.Pieces() && len(s.Args) == 2 && s.Args[0].Op == Const && s.Args[1].Type == Area
}

func (sp Speaker) adding(s *Step) string {
	counter, amount := sp.counter(s.Counter, s.Args[1:]), s.Args[0]
	if s.placesPieces() && amount.N > 0 {
		return "put " + s.Counter.Amount(amount.N) + " in " + sp.Value(s.Args[1])
	}
	if amount.negated() {
		return "subtract " + sp.Value(amount.Args[1]) + " from " + counter
	}
	if less, negative := strings.CutPrefix(sp.Value(amount), "-"); negative && amount.Op == Const {
		return "subtract " + less + " from " + counter
	}
	return "add " + sp.Value(amount) + " to " + counter
}

func (sp Speaker) drawing(s *Step) string {
	text := "turn over the top card of " + s.Deck.PileName(Undrawn)
	if s.Rules != nil {
		text = "draw and carry out the top card of " + s.Deck.PileName(Undrawn)
	}
	if s.Pile != Usual {
		text += ", putting it on " + s.Deck.PileName(s.Pile)
	}
	return text
}

// PileName is "the Raids deck", or "the Raids discards".
func (d *Deck) PileName(p Pile) string {
	name := "the " + names.Title(d.ID) + " "
	if p == Undrawn || p == Discards {
		return name + d.Piles[p]
	}
	return name + quote(Noun(d.Piles[p])) + " pile"
}
