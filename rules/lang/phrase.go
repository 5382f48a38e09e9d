package lang

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
)

var phrases = map[Op]string{
	Plus: "{1} plus {2}", Minus: "{1} minus {2}", Times: "{1} times {2}", Over: "{1} divided by {2}",
	Min: "the lesser of {1} and {2}", Max: "the greater of {1} and {2}",
	Only: "{1}", Members: "{1}", AsPlace: "{1}", Distance: "the distance from {1} to {2}",
}

// comparisons is the words for each, and its opposite.
var comparisons = map[Op]struct {
	words    string
	opposite Op
}{
	Equal: {"", Unequal}, Unequal: {"not ", Equal}, Less: {"less than ", AtLeast}, AtMost: {"at most ", More},
	More: {"more than ", AtMost}, AtLeast: {"at least ", Less},
}

func (e *Expr) compound() bool { return e.Op >= Plus && e.Op <= Over }

// negated tells whether a value is a minus sign and another value.
func (e *Expr) negated() bool { return e.Op == Minus && e.Args[0].Op == Const && e.Args[0].N == 0 }

func (sp Speaker) reword(phrase string) string {
	if sp.Reword == nil {
		return phrase
	}
	return sp.Reword(phrase)
}

// phrase spells self out, where "it" would be taken for a candidate.
func (w *Word) phrase() string {
	phrase := cmp.Or(w.Phrase, w.Name)
	if !w.Self {
		return phrase
	}
	return strings.NewReplacer(" its ", " {1}'s ", " it ", " {1} ").Replace(" " + phrase)[1:]
}

// fill puts values in a phrase. What is "the X of" the candidate is "its X".
func (sp Speaker) fill(phrase string, args ...*Expr) string {
	phrase = sp.reword(phrase)
	var pairs []string
	for i, arg := range args {
		mark, text := "{"+strconv.Itoa(i+1)+"}", sp.Value(arg)
		if what, of := strings.CutSuffix(phrase, " of "+mark); of && strings.HasPrefix(what, "the ") {
			if whose, ok := map[string]string{"it": "its", "you": "your"}[text]; ok {
				phrase = whose + strings.TrimPrefix(what, "the")
			}
		}
		if what, rest, from := strings.Cut(phrase, " from "+mark+" to "); from && text == "it" {
			if what, ok := strings.CutPrefix(what, "the "); ok {
				phrase = "its " + what + " to " + rest
			}
		}
		pairs = append(pairs, mark, text)
	}
	return strings.NewReplacer(pairs...).Replace(phrase)
}

// Value is a value or a condition as part of a sentence.
func (sp Speaker) Value(e *Expr) string {
	if e.Type == Truth {
		return sp.truth(e, true)
	}
	if e.compound() {
		return sp.arithmetic(e)
	}
	switch e.Op {
	case Const, Named:
		return sp.name(e)
	case Slot:
		return sp.slot(e)
	case Get:
		return sp.fill(e.Word.phrase(), e.Args...)
	case Item:
		return "item " + sp.bracketed(e.Args[1], e.Args[1].Op != Const) + " of " + sp.Value(e.Args[0])
	case Read:
		return sp.counter(e.Counter, e.Args)
	case Datum:
		if !e.Args[0].Type.IsMember() || e.Args[0].Op == Read {
			return "the " + quote(Label(e.Name)) + " entry for " + sp.Value(e.Args[0])
		}
		return sp.belonging(Noun(e.Name), e.Args[0])
	case Dice:
		return "a roll of " + e.Dice.String()
	case Ask:
		return "your answer to " + sp.Text(e.Prompt)
	case All, Where, Near, Cards:
		return "the " + sp.members(e, true)
	case Count, Left:
		if e.Args[0].Type&ListOf != 0 {
			return "the number of items in " + sp.Value(e.Args[0])
		}
		return "the number of " + sp.members(e.Args[0], true)
	case Top:
		if pile := e.Args[0]; pile.Op == Cards {
			return "the top card of " + pile.Deck.PileName(Pile(pile.N))
		}
		return "the top one of " + sp.Value(e.Args[0])
	case Sum, Highest, Lowest:
		return sp.folding(e)
	}
	return sp.fill(phrases[e.Op], e.Args...)
}

func (sp Speaker) folding(e *Expr) string {
	fold, set, value := [...]string{"the total ", "the highest ", "the lowest "}[e.Op-Sum], e.Args[0], e.Args[1]
	all, each := sp.Value(set), sp.every(set)
	sp.candidate = int(e.N) + 1
	if what, own := strings.CutPrefix(sp.Value(value), "its "); own && !value.compound() {
		return fold + what + " (over " + all + ")"
	}
	return fold + "(over " + each + ") of " + sp.bracketed(value, value.compound())
}

func (sp Speaker) bracketed(e *Expr, needed bool) string {
	if needed {
		return "(" + sp.Value(e) + ")"
	}
	return sp.Value(e)
}

func (sp Speaker) arithmetic(e *Expr) string {
	a, b := e.Args[0], e.Args[1]
	if e.negated() {
		return "minus " + sp.bracketed(b, b.compound())
	}
	first := sp.bracketed(a, e.Op >= Times && (a.Op == Plus || a.Op == Minus))
	return strings.NewReplacer("{1}", first, "{2}", sp.bracketed(b, b.compound())).Replace(phrases[e.Op])
}

func (sp Speaker) name(e *Expr) string {
	switch {
	case e.Type == Number:
		return strconv.Itoa(int(e.N))
	case e.Op == Const && e.Type == Side && e.N == Value(board.Player):
		return "you"
	case e.Op == Const && e.Type == Side:
		return "nobody"
	case e.Type == Reason:
		return Noun(e.Text)
	case e.Op == Const && e.Type == Area:
		return "the " + strings.TrimPrefix(sp.Program.Title(names.Fold(e.Text)), "The ")
	case sp.Title != nil:
		return cmp.Or(sp.Title(e), names.Title(e.Text))
	}
	return names.Title(e.Text)
}

func (sp Speaker) slot(e *Expr) string {
	switch name := names.Fold(e.Name); {
	case int(e.N)+1 == sp.candidate:
		return "it"
	case name == "self" || e.Name == "that invader" || Noun(name) == sp.Kind(e.Type, false):
		return "the " + sp.Kind(e.Type, false)
	case name == "it" || strings.HasPrefix(e.Name, "that "):
		return "that " + sp.Kind(e.Type, false)
	}
	return names.Title(e.Name)
}

// Kind is the noun for one member of a type, or for many.
func (sp Speaker) Kind(t Type, many bool) string {
	t = t.Member()
	noun := sp.TypeName(t)
	switch {
	case t == Side:
		noun = "invader"
	case t >= FirstOwn && sp.Kinds[t-FirstOwn].Deck != nil:
		noun = "card"
	case t >= FirstOwn:
		noun = Noun(sp.Kinds[t-FirstOwn].Name)
		if !many {
			return names.Singular(noun)
		} else if names.Singular(noun) != noun {
			return noun
		}
		return noun + "s"
	}
	if many {
		noun += "s"
	}
	return sp.reword(noun)
}

// belonging is "its strength", or "the strength of that army". The noun is the pack's own.
func (sp Speaker) belonging(noun string, owner *Expr) string {
	switch whose := sp.Value(owner); {
	case whose == "it":
		return "its " + noun
	case owner.Type == Side && whose != "you":
		return whose + "'s " + noun
	default:
		return "the " + noun + " of " + whose
	}
}

// Pieces tells whether a counter's name is that of things to count, such as raiders.
func (c *Counter) Pieces() bool {
	return names.Singular(c.ID) != c.ID && c.Min >= 0 && c.Type == Number
}

// Noun is a counter's name after "the". One such as "visited" needs a noun to lean on.
func (c *Counter) Noun() string {
	if strings.HasSuffix(c.ID, "ed") || strings.HasSuffix(c.ID, "ing") {
		return Noun(c.ID) + " count"
	}
	return Noun(c.ID)
}

// Amount is "2 raiders", or "2 gold".
func (c *Counter) Amount(n Value) string {
	return names.Count(int(n), Noun(names.Singular(c.ID)), Noun(c.ID))
}

func (sp Speaker) counter(c *Counter, owners []*Expr) string {
	noun := c.Noun()
	if c.Pieces() {
		noun = "number of " + noun
	}
	if len(owners) == 0 {
		return "the " + noun
	}
	text := sp.belonging(noun, owners[0])
	if whose := sp.Value(owners[0]); owners[0].Type == Area && whose != "it" {
		text = "the " + noun + " in " + whose
	}
	if len(owners) > 1 {
		text += " for " + sp.Value(owners[1])
	}
	return text
}

// one is "an area that…".
func (sp Speaker) one(set *Expr) string {
	member := sp.members(set, false)
	switch {
	case set.Op == Only:
		return sp.Value(set)
	case strings.HasSuffix(member, " among "+sp.Value(set)):
		return "one of " + sp.Value(set)
	}
	return names.A(member)
}

// every is "each area that…".
func (sp Speaker) every(set *Expr) string {
	if set.Op == Only {
		return sp.Value(set)
	}
	if rest, ok := strings.CutPrefix(sp.one(set), "one "); ok {
		return "each " + rest
	}
	return "each " + sp.members(set, false)
}

// members is a set with no article, as one member or as many.
func (sp Speaker) members(e *Expr, many bool) string {
	kind := sp.Kind(e.Type, many)
	switch e.Op {
	case All:
		if e.Type.Member() >= FirstOwn && sp.Kinds[e.Type.Member()-FirstOwn].Deck != nil {
			return names.Title(sp.Kinds[e.Type.Member()-FirstOwn].Name) + " " + kind
		}
		return kind
	case Near:
		return kind + " next to " + sp.Value(e.Args[0])
	case Cards:
		return kind + " in " + e.Deck.PileName(Pile(e.N))
	case Where:
		set := sp.members(e.Args[0], many)
		sp.candidate = int(e.N) + 1
		return set + " " + sp.clauses(e.Args[1], true, many)
	}
	text := sp.Value(e)
	if rest, ok := strings.CutPrefix(text, "the "+sp.Kind(e.Type, true)+" "); ok {
		return kind + " " + rest
	}
	return kind + " among " + text
}

// clauses is a condition on the candidate, as relative clauses.
func (sp Speaker) clauses(e *Expr, holds, many bool) string {
	switch e.Op {
	case Not:
		return sp.clauses(e.Args[0], !holds, many)
	case And, Or:
		return e.join(holds, func(arg *Expr) string { return sp.clauses(arg, holds, many) })
	}
	text := sp.truth(e, holds)
	switch {
	case strings.HasPrefix(text, "its "):
		return "whose" + strings.TrimPrefix(text, "its")
	case !strings.HasPrefix(text, "it "):
		return "for which " + text
	case many:
		return "that " + plainVerb(strings.TrimPrefix(text, "it "), "are")
	}
	return "that" + strings.TrimPrefix(text, "it")
}

// plainVerb takes the s off a predicate's verb: "still yields" is "still yield".
func plainVerb(predicate, be string) string {
	words := strings.Split(predicate, " ")
	if i := slices.IndexFunc(words, func(word string) bool { return strings.HasSuffix(word, "s") }); i >= 0 {
		words[i] = cmp.Or(map[string]string{"is": be, "has": "have", "does": "do"}[words[i]], names.Singular(words[i]))
	}
	return strings.Join(words, " ")
}

// joined is And or Or, as a condition is read out; or else Const.
func (e *Expr) joined() Op {
	switch e.Op {
	case And, Or:
		return e.Op
	case Not:
		return map[Op]Op{And: Or, Or: And}[e.Args[0].joined()]
	}
	return Const
}

// join reads out an and or an or. Denied, each becomes the other.
func (e *Expr) join(holds bool, word func(*Expr) string) string {
	parts := make([]string, len(e.Args))
	for i, arg := range e.Args {
		parts[i] = word(arg)
		if inner := arg.joined(); inner != Const && inner != e.Op {
			parts[i] = "(" + parts[i] + ")"
		}
	}
	if both := e.Op == And; both == holds {
		return strings.Join(parts, " and ")
	}
	return strings.Join(parts, " or ")
}

// truth says that a condition holds, or that it does not.
func (sp Speaker) truth(e *Expr, holds bool) string {
	not := [...]string{"not ", ""}[TruthOf(holds)]
	switch e.Op {
	case Not:
		return sp.truth(e.Args[0], !holds)
	case And, Or:
		return e.join(holds, func(arg *Expr) string { return sp.truth(arg, holds) })
	case Ask:
		return "you say " + [...]string{"no", "yes"}[TruthOf(holds)] + " to " + sp.Text(e.Prompt)
	case In:
		set := sp.Value(e.Args[1])
		if where, ok := strings.CutPrefix(set, "the "+sp.Kind(e.Args[1].Type, true)+" where "); ok {
			set = "one where " + where
		} else if e.Args[1].Op != Const {
			set = "among " + set
		}
		return sp.Value(e.Args[0]) + " is " + not + set
	case Datum:
		return sp.Value(e.Args[0]) + " is " + not + "marked " + quote(Noun(e.Name))
	case Get:
		return sp.claim(e.Word.phrase(), holds, e.Args...)
	}
	if c, compares := comparisons[e.Op]; compares && holds {
		return sp.compare(e.Op, e.Args[0], e.Args[1])
	} else if compares {
		return sp.compare(c.opposite, e.Args[0], e.Args[1])
	}
	return cmp.Or(names.Title(e.Name), e.Text) + " is " + not + "true"
}

// claim fills in a phrase that is a whole clause, or denies it.
func (sp Speaker) claim(phrase string, holds bool, args ...*Expr) string {
	subject, predicate, _ := strings.Cut(phrase, "} ")
	switch {
	case holds:
	case strings.HasPrefix(predicate, "is "):
		phrase = subject + "} is not" + strings.TrimPrefix(predicate, "is")
	case predicate != "" && subject[0] == '{' && !strings.HasPrefix(predicate, "has yet"):
		phrase = subject + "} does not " + plainVerb(predicate, "be")
	default:
		phrase = "it is not so that " + phrase
	}
	return sp.fill(phrase, args...)
}

func (sp Speaker) compare(op Op, a, b *Expr) string {
	zero := b.Op == Const && b.Type == Number && b.N == 0
	some, none := zero && (op == More || op == Unequal), zero && (op == Equal || op == AtMost)
	switch {
	case (a.Op == Count || a.Op == Left) && some:
		return "there is " + sp.one(a.Args[0])
	case (a.Op == Count || a.Op == Left) && none:
		return "there is no " + sp.members(a.Args[0], false)
	case a.Op == Read && a.Counter.Pieces() && len(a.Args) == 1 && b.Op == Const && op != Unequal:
		noun := Noun(a.Counter.ID)
		amount := cmp.Or(comparisons[op].words, "exactly ") + a.Counter.Amount(b.N)
		if some {
			amount = noun
		} else if none {
			amount = "no " + noun
		}
		return sp.Value(a.Args[0]) + " has " + amount
	case a.Op == Get && sp.Relations[a.Word.Name] != "" && (op == Equal || op == Unequal):
		if has := sp.Relations[a.Word.Name+" "+sp.Value(b)]; has != "" {
			return sp.claim(has, op == Unequal, a.Args[0])
		}
		return sp.claim(sp.Relations[a.Word.Name], op == Equal, a.Args[0], b)
	}
	return sp.Value(a) + " is " + comparisons[op].words + sp.Value(b)
}
