package narrate

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/research"
	"invader/rules"
	"invader/rules/event"
	"invader/rules/lang"
)

var relations = map[string]string{
	"holder": "{1} is held by {2}", "holder nobody": "{1} is held", "owner": "{1} belongs to {2}",
	"base": "{1} has a base that belongs to {2}", "base nobody": "{1} has a base", "yields": "{1} yields {2}",
}

// Speaker words the pack's written rules, with its titles and its own words. It needs only the book.
func (v Voice) Speaker() lang.Speaker {
	return lang.Speaker{Program: v.Program, Title: v.nameTitle, Reword: v.reword, Relations: relations}
}

// reword puts the pack's own words for the terms in a phrase.
func (v Voice) reword(phrase string) string {
	words := strings.Split(phrase, " ")
	for i, word := range words {
		isTerm := func(t rules.Term) bool { return word == t.Key || word == t.Key+"s" }
		if !slices.ContainsFunc(rules.Terms, isTerm) {
			continue
		}
		words[i] = v.Say("{" + word + "}")
		if i > 0 && (words[i-1] == "a" || words[i-1] == "an") {
			words[i-1], _, _ = strings.Cut(names.A(words[i]), " ")
		}
	}
	return strings.Join(words, " ")
}

// nameTitle is the title of a name in a rule, which counts through the book as Book.Vocabulary does.
func (v Voice) nameTitle(e *lang.Expr) string {
	var titles []string
	switch e.Type {
	case lang.Unit | lang.ListOf:
		var units []board.Unit
		for _, named := range v.Program.Lists[e.N] {
			units = append(units, board.Unit(named+1))
		}
		return v.Force(units)
	case lang.Side:
		return v.Factions[e.N].Title
	case lang.Unit:
		return v.title(board.Unit(e.N + 1))
	case lang.Resource:
		return v.Resources[e.N].Title
	case lang.Planet:
		return v.Tiles[e.N].Title
	case lang.Area:
		for _, tile := range v.Tiles {
			for i := range tile.Sites {
				titles = append(titles, fmt.Sprint(tile.Title, " ", i+1))
			}
		}
	case lang.Building:
		for _, f := range v.Factions {
			for _, b := range f.Buildings {
				titles = append(titles, "the "+b.Title)
			}
		}
	default:
		return ""
	}
	return titles[e.N]
}

// Plain is a number, a truth or the pack's own members, as in a counter or a datum. It needs only the book.
func (v Voice) Plain(t lang.Type, value lang.Value) string {
	if t.Member().IsMember() && v.Program.Members(t.Member()) == nil {
		return "?"
	}
	return (&lang.Machine{Program: v.Program}).Show(t, value)
}

// ResearchRow words a research row. It needs only the book.
func (v Voice) ResearchRow(faction board.Faction, row *research.Row) string {
	title := func(e *lang.Expr) string {
		for _, b := range v.Factions[faction].Buildings {
			if b.ID == names.Fold(e.Text) {
				return b.Title
			}
		}
		return names.Title(e.Text)
	}
	if !plainRow(row.Rule) {
		return strings.TrimSuffix(v.Speaker().Rule(row.Rule), ".")
	}
	s := row.Rule.Do[0]
	if s.Act != lang.If {
		return title(s.Args[1])
	}
	var test string
	switch condition := s.Args[0]; plainTest(condition) {
	case "available":
		test = "the " + v.nameTitle(condition.Args[1]) + " is available"
	case "level":
		test = fmt.Sprintf("the %s has level %d", title(condition.Args[0].Args[0]), condition.Args[1].N)
	default:
		test = fmt.Sprintf("round %d has come", condition.Args[1].N)
	}
	return fmt.Sprintf("%s if %s, otherwise %s", title(s.Do[0].Args[1]), test, title(s.Else[0].Args[1]))
}

// plainRow tells whether a research row only names a building, or one of two by a single test.
func plainRow(r *lang.Rule) bool {
	raises := func(steps []*lang.Step) bool {
		return len(steps) == 1 && steps[0].Verb != nil && steps[0].Verb.Name == "raise" &&
			steps[0].Args[1].Op == lang.Named && steps[0].Cites == ""
	}
	if !strings.HasPrefix(r.Name, "factions.") || len(r.Do) != 1 {
		return false
	}
	s := r.Do[0]
	return raises(r.Do) || s.Act == lang.If && plainTest(s.Args[0]) != "" && raises(s.Do) && raises(s.Else)
}

// plainTest is available, level or round, for a condition that is just that; or else "".
func plainTest(e *lang.Expr) string {
	reads := func(e *lang.Expr, word string) bool {
		return e.Op == lang.Get && e.Word.Name == word && (len(e.Args) == 0 || e.Args[len(e.Args)-1].Op == lang.Named)
	}
	if reads(e, "available") {
		return "available"
	}
	if e.Op == lang.AtLeast && e.Args[1].Op == lang.Const && (reads(e.Args[0], "level") || reads(e.Args[0], "round")) {
		return e.Args[0].Word.Name
	}
	return ""
}

// builtIn tells whether the numbered rules say all that there is to say of a step.
func builtIn(s *lang.Step) bool { return s.Inherited || plainRow(s.Rule) }

// cited is the numbered rule that a step cites, if any.
func cited(s *lang.Step) event.Rule { return event.Rule(s.Citation + 1) }

// SourceOf is whose a written rule is. An inherited order is whose the rule is that it cites.
func (v Voice) SourceOf(r *lang.Rule) board.Source {
	switch {
	case len(r.Do) == 0:
		return board.House
	case r.Do[0].Inherited:
		return v.Credits.Rules[cited(r.Do[0])].Source
	}
	return r.Do[0].Source
}

// Author is whose a written rule is. A pack with no board has no rules but its own, so they are no house rules.
func (v Voice) Author(s board.Source) string {
	if s == board.House && !v.HasBoard() {
		return "this pack's own"
	}
	return v.Credit(s)
}

// RuleTitle is a written rule's name in words: "triggers.dig-in" is "Dig in".
func RuleTitle(name string) string {
	parts := strings.Split(name, ".")
	last := parts[len(parts)-1]
	switch {
	case name == "turn":
		return "the turn"
	case parts[0] == "deck":
		return "card " + last
	case parts[0] == "decks" && len(parts) > 2:
		return "the " + names.Title(last) + " card"
	case parts[0] == "tables":
		return "row " + last + " of the " + lang.Label(parts[1]) + " table"
	case parts[0] == "factions":
		return "research row " + last
	}
	return lang.Label(last)
}

// Written is one of a pack's written rules, in words.
type Written struct {
	Name  string // its key, such as triggers.dig-in
	Cites string // what it gives as its rule, if anything
	Whose string
	Text  func() string
}

var moments = [lang.NumMoments]string{
	lang.OnSetup: "At set-up", lang.OnRound: "As each round opens", lang.OnCard: "After each card or turn",
	lang.OnRegroup: "At each {regroup}",
}

// WrittenRules is all the pack's written rules that are ever used, in file order. It needs only the book.
func (v Voice) WrittenRules() []Written {
	sp, p := v.Speaker(), v.Program
	byName := map[string]Written{}
	add := func(r *lang.Rule, text func() string) {
		w := Written{Name: r.Name, Whose: v.Author(v.SourceOf(r)), Text: text}
		if len(r.Do) > 0 {
			w.Cites = r.Do[0].Cites
		}
		byName[r.Name] = w
	}
	for _, r := range slices.Backward(p.Rules) {
		add(r, func() string { return sp.Rule(r) })
	}
	for moment, triggers := range p.Moments {
		for _, call := range cmp.Or(triggers, &lang.Rule{}).Do {
			add(call.Rules[0], func() string { return v.Say(moments[moment]) + ": " + sp.Rule(call.Rules[0]) })
		}
	}
	for _, a := range p.Actions {
		add(a.Rule, func() string { return sp.Action(a) })
	}
	for _, e := range p.Endings {
		name := "endings." + e.ID
		byName[name] = Written{Name: name, Whose: v.Author(e.Source), Text: func() string { return sp.Ending(e) }}
	}
	var all []Written
	for _, name := range p.Names {
		if w, used := byName[name]; used {
			all = append(all, w)
			delete(byName, name)
		}
	}
	for _, m := range p.Modifiers {
		text := func() string { return sp.Modifier(m) }
		all = append(all, Written{Name: "modifiers." + m.ID, Whose: v.Author(m.Source), Text: text})
	}
	return all
}

// FindWritten finds a written rule by its key, or else by the end of it.
func (v Voice) FindWritten(name string) (Written, bool) {
	all, name := v.WrittenRules(), strings.ToLower(strings.Join(strings.Fields(name), "-"))
	for _, key := range []string{name, "orders." + name} {
		has := func(w Written) bool { return strings.ReplaceAll(w.Name, " ", "-") == key }
		if i := slices.IndexFunc(all, has); i >= 0 {
			return all[i], true
		}
	}
	if i := slices.IndexFunc(all, func(w Written) bool { return strings.HasSuffix(w.Name, "."+name) }); i >= 0 {
		return all[i], true
	}
	return Written{}, false
}

// amendments quotes the written rules that have replaced a numbered rule's steps, or that add to it,
// and says whose they are.
func (v Voice) amendments(rule event.Rule) (text, whose string) {
	var parts, credits []string
	citing := map[string]bool{}
	for _, s := range v.Program.Steps {
		if cited(s) == rule && !s.Inherited {
			citing[s.Rule.Name] = true
		}
	}
	for _, name := range slices.Sorted(maps.Keys(v.Replaced)) {
		if v.Replaced[name] == rule.String() && v.Program.Named(name) == nil {
			parts = append(parts, "In this game, though, "+name+" is never carried out.")
		}
	}
	for _, w := range v.WrittenRules() {
		var lead string
		switch replaced, ok := v.Replaced[w.Name]; {
		case ok && (replaced == rule.String() || citing[w.Name]):
			lead = "In this game, though, that is changed by "
		case citing[w.Name] || v.modifies(w.Name, rule):
			lead = "In this game there is also "
		default:
			continue
		}
		parts = append(parts, lead+w.Name+": "+w.Text())
		credits = append(credits, names.Capital(w.Whose)+": "+w.Name+".")
	}
	return sentences(parts...), sentences(credits...)
}

// modifies tells whether a modifier adds to the numbers that a rule speaks of.
func (v Voice) modifies(name string, rule event.Rule) bool {
	return slices.ContainsFunc(v.Program.Modifiers, func(m *lang.Modifier) bool {
		fights := m.Adds[lang.Attack] != nil || m.Adds[lang.Health] != nil
		lengthens := m.Adds[lang.LineLimit] != nil
		return "modifiers."+m.ID == name && (rule == event.B4 && lengthens || rule == event.C3 && fights)
	})
}
