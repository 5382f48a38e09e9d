package lang

import (
	"cmp"
	"strconv"
	"strings"

	"invader/internal/names"
)

var phrases = map[Op]string{
	Not: "it is not so that {1}", And: "{1} and {2}", Or: "{1} or {2}",
	Equal: "{1} is {2}", Unequal: "{1} is not {2}", Less: "{1} is less than {2}", AtMost: "{1} is at most {2}",
	More: "{1} is more than {2}", AtLeast: "{1} is at least {2}",
	Plus: "{1} + {2}", Minus: "{1} - {2}", Times: "{1} × {2}", Over: "{1} ÷ {2}",
	Min: "the lesser of {1} and {2}", Max: "the greater of {1} and {2}",
	In: "{1} is among {2}", Only: "{1}", Members: "{1}", AsPlace: "{1}", Item: "item {2} of {1}",
	Where: "{1} where {2}", Count: "the number of {1}", Left: "the number of cards in {1}",
	Sum: "the total of {2} over {1}", Highest: "the highest {2} among {1}", Lowest: "the lowest {2} among {1}",
	Near: "the neighbours of {1}", Distance: "the distance from {1} to {2}", Top: "the top card of {1}",
}

// binding is how tightly an operator holds its values.
var binding = map[Op]int{Or: 1, And: 2, Not: 3, Plus: 4, Minus: 4, Times: 5, Over: 5}

func phrase(template string, outer Op, args []*Expr) string {
	var pairs []string
	for i, arg := range args {
		text, inner := arg.English(), binding[arg.Op]
		if inner > 0 && (inner < binding[outer] || i > 0 && inner == binding[outer] && inner > binding[Not]) {
			text = "(" + text + ")"
		}
		pairs = append(pairs, "{"+strconv.Itoa(i+1)+"}", text)
	}
	return strings.NewReplacer(pairs...).Replace(template)
}

// English is a value as part of a sentence.
func (e *Expr) English() string {
	template := phrases[e.Op]
	switch e.Op {
	case Get:
		template = cmp.Or(e.Word.Phrase, e.Text)
	case Read:
		template = e.Counter.phrase(1)
	case Datum:
		template = "the " + e.Name + " of {1}"
		if e.Type == Truth {
			template = "{1} has " + e.Name
		}
	case Dice:
		return "a roll of " + e.Dice.String()
	case Ask:
		if e.Type == Truth {
			return "you say yes to " + e.Prompt.english()
		}
		return "your answer to " + e.Prompt.english()
	}
	if template == "" {
		return cmp.Or(e.Name, e.Text)
	}
	return phrase(template, e.Op, e.Args)
}

// phrase names a counter whose owners are the arguments from some place on.
func (c *Counter) phrase(first int) string {
	text := c.ID
	for i := range c.Per {
		text += [...]string{" of {", " and {"}[i] + strconv.Itoa(first+i) + "}"
	}
	return text
}

func (t *Text) english() string {
	return "“" + t.join(func(i int) string { return "[" + t.Values[i].English() + "]" }) + "”"
}

// Sentence is a rule as a reference sheet prints it.
func (r *Rule) Sentence() string { return names.Capital(english(r.Do)) + "." }

// Sentence is an ending as a reference sheet prints it.
func (e *Ending) Sentence() string {
	text := "You lose"
	if e.Won {
		text = "You win"
	}
	if e.If == nil {
		return text + " when a rule says so."
	}
	return text + " if " + e.If.English() + "."
}

// Sentence is a modifier as a reference sheet prints it.
func (mod *Modifier) Sentence() string {
	var adds []string
	for stat, e := range mod.Adds {
		if e != nil {
			adds = append(adds, e.English()+" to "+[...]string{"attack", "health", "the line limit"}[stat])
		}
	}
	text := "For " + mod.Sides.English() + ", add " + names.And(adds)
	if mod.If != nil {
		text += " while " + mod.If.English()
	}
	return text + "."
}

// Sentence is an action as a reference sheet prints it.
func (a *Action) Sentence() string {
	var parts []string
	for i, from := range a.Choices {
		parts = append(parts, "choose "+a.Names[i]+" from "+from.English())
	}
	if a.If != nil {
		parts = append(parts, "only if "+a.If.English())
	}
	for _, cost := range a.Costs {
		parts = append(parts, phrase("pay {1} "+cost.Counter.phrase(2), Const, cost.Args))
	}
	return names.Capital(strings.Join(append(parts, english(a.Rule.Do)), "; ")) + "."
}

func english(steps []*Step) string {
	if len(steps) == 0 {
		return "do nothing"
	}
	parts := make([]string, len(steps))
	for i, s := range steps {
		parts[i] = s.english()
		if len(s.Do) > 0 && i < len(steps)-1 { // or what follows would seem to be within it
			parts[i] = "(" + parts[i] + ")"
		}
	}
	return strings.Join(parts, ", then ")
}

func (s *Step) english() string {
	say := func(template string) string { return phrase(template, Const, s.Args) }
	switch s.Act {
	case Each:
		return say("for each of {1}") + s.named() + ", " + english(s.Do)
	case Pick:
		return say("pick one of {1}") + s.named() + s.preferences() + ", and " + s.branches("; with none, ")
	case Repeat:
		if s.Args[0].Text == "" {
			return "again and again, " + english(s.Do)
		}
		return say("{1} times, ") + english(s.Do)
	case Break:
		return "stop"
	case Let:
		return say("let " + s.Name + " be {1}")
	case If:
		return say("if {1}, ") + s.branches("; otherwise ")
	case Say:
		return "say " + s.Text.english()
	case Add:
		return say("add {1} to " + s.Counter.phrase(2))
	case Put:
		return say("set " + s.Counter.phrase(2) + " to {1}")
	case Call:
		return "carry out " + s.Name
	case Roll:
		return "roll " + s.Dice.String() + " on " + s.Name
	case Draw:
		if s.Pile == Usual {
			return s.Name + " a card from " + s.Deck.ID
		}
		return s.Name + " a card from " + s.Deck.ID + " to " + s.Deck.Piles[s.Pile]
	case Shift:
		return say("put {1} "+[...]string{"on top of ", "under ", "anywhere in "}[s.Depth]) + s.Deck.Piles[s.Pile]
	case Mix:
		return "shuffle " + s.Deck.ID + " with its discards"
	case End:
		return "end the game (" + s.Ending.ID + ")"
	}
	return say(cmp.Or(s.Verb.Phrase, s.Verb.Name))
}

func (s *Step) named() string {
	if s.Name == "" {
		return ""
	}
	return " (" + s.Name + ")"
}

func (s *Step) branches(otherwise string) string {
	if len(s.Else) == 0 {
		return english(s.Do)
	}
	if len(s.Do) > 0 && len(s.Do[len(s.Do)-1].Do) > 0 {
		return "(" + english(s.Do) + ")" + otherwise + english(s.Else)
	}
	return english(s.Do) + otherwise + english(s.Else)
}

func (s *Step) preferences() (text string) {
	for i, p := range s.Prefer {
		kind := "the most "
		switch {
		case p.Value.Type == Truth:
			kind = "one where "
		case p.Sign < 0:
			kind = "the least "
		}
		text += [...]string{", preferring ", ", then "}[min(i, 1)] + kind + p.Value.English()
	}
	if s.Weight != nil {
		text += ", weighted by " + s.Weight.English()
	}
	return text
}
