package sheets

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"invader/internal/board"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules/lang"
)

// written is the sheet of the pack's own rules, and that of the orders, leaving out one that would be empty.
func (w writer) written() (all []Sheet) {
	rules := w.WrittenRules()
	list := func(title, kind, head string) Table { return w.list(rules, title, kind, head) }
	own := Sheet{ID: "rules", Title: "Rules", Tables: slices.Concat(
		[]Table{w.options(), w.counters(), w.linkedAreas(), list("The turn", "turn", "Rule")},
		[]Table{list("Triggers", "triggers", "Trigger")}, w.decks(rules), w.diceTables(),
		[]Table{w.questions(), list("Your actions", "actions", "Action"), list("Modifiers", "modifiers", "Modifier")},
		[]Table{list("Endings", "endings", "Ending"), w.data()},
	)}
	orders := Sheet{ID: "orders", Title: "Orders", Tables: []Table{list("Step by step", "orders", "Order")}}
	if w.HasBoard() {
		orders.Notes = []string{"A step that ends in a rule's number has that rule's source, which covers the idea " +
			"and not these words. Its details may be another's: look the rule up to see which."}
	}
	for _, s := range []Sheet{w.guide(), own, orders} {
		s.Tables = slices.DeleteFunc(s.Tables, func(t Table) bool { return t.Rows == nil })
		if len(s.Tables) > 0 {
			all = append(all, s)
		}
	}
	return all
}

// guide is the pack's own account of how to play.
func (w writer) guide() Sheet {
	t := Table{Title: w.Name, Prose: true, Head: []string{"Topic", "Rule"}}
	for _, paragraph := range w.Program.Guide {
		t.add(lang.Label(paragraph.ID), paragraph.Text)
	}
	return Sheet{ID: guideSheet, Title: "How to play", Tables: []Table{t}}
}

// steps is a rule's sentences, or "" for none.
func (w writer) steps(r *lang.Rule) string {
	if r == nil {
		return ""
	}
	return w.Speaker().Rule(r)
}

func cited(rule narrate.Written) string {
	if rule.Cites == "" {
		return rule.Text()
	}
	return rule.Text() + " (" + rule.Cites + ")"
}

// list is the rules of one kind, such as triggers.
func (w writer) list(rules []narrate.Written, title, kind, head string) Table {
	t := Table{Title: title, Prose: true, Head: []string{head, "What it does", sourceColumn}}
	for _, rule := range rules {
		if first, id, _ := strings.Cut(rule.Name, "."); first == kind {
			t.add(lang.Label(cmp.Or(id, first)), cited(rule), rule.Whose)
		}
	}
	return t
}

func (w writer) options() Table {
	t := Table{Title: "Options", Head: []string{"Option", "Choices", "Usually"}}
	for _, o := range w.Program.Options() {
		choices := names.Span(int(o.Min), int(o.Max))
		if members := w.Program.Members(o.Type); members != nil {
			choices = names.Or(names.Each(slices.Values(members), names.Title))
		}
		if o.About != "" {
			choices += ". " + o.About
		}
		t.add(lang.Label(o.ID), choices, w.Plain(o.Type, o.Start))
	}
	return t
}

func (w writer) counters() Table {
	t := Table{Title: "Counters", Head: []string{"Counter", "Kept", "Starts at", "Range"}}
	for _, c := range w.Program.Counters[len(w.Program.Options()):] {
		kept := "On the table"
		if c.Hidden {
			kept = "In secret"
		} else if c.Quiet {
			kept = "By the program"
		}
		if len(c.Per) > 0 {
			kept += ","
		}
		start, span := fmt.Sprint(c.Start), names.Span(int(c.Min), int(c.Max))
		if c.Stands() {
			start, span = names.Capital(w.Starts(c)), "Any area"
		}
		t.add(lang.Label(c.ID), kept+w.ForEach(c), start, span)
	}
	return t
}

func (w writer) linkedAreas() Table {
	t, m := Table{Title: "Map", Head: []string{w.Say("{Area}"), "Next to", "Marked"}}, w.Program.Map
	if m == nil {
		return t
	}
	for i, id := range m.Areas {
		next := names.Each(m.Links[i].All(), func(a board.Area) string { return w.Program.Title(m.Areas[a]) })
		t.add(w.Program.Title(id), names.And(next), names.And(names.Each(slices.Values(m.Tags[i]), lang.Noun)))
	}
	return t
}

func (w writer) decks(rules []narrate.Written) (all []Table) {
	for _, d := range w.Program.Decks {
		t := Table{Title: deckTitle(d), Prose: true, Head: []string{"Card", "Copies", "What it does", sourceColumn}}
		add := func(title, copies, name, more string) {
			text, whose := "", w.Author(board.House)
			if i := slices.IndexFunc(rules, func(r narrate.Written) bool { return r.Name == name }); i >= 0 {
				text, whose = cited(rules[i]), rules[i].Whose
			}
			if text != "" || copies != "" {
				t.add(title, copies, strings.TrimSpace(text+more), whose)
			}
		}
		for i, face := range d.Faces {
			copies := len(slices.DeleteFunc(slices.Clone(d.Cards), func(other int) bool { return other != i }))
			add(w.Program.Title(face.ID), fmt.Sprint(copies), "decks."+d.ID+"."+face.ID, handling(d, face))
		}
		add("With none left", "", "decks."+d.ID+" when empty", "")
		all = append(all, t)
	}
	return all
}

func deckTitle(d *lang.Deck) string {
	title := names.Title(d.ID) + " deck, of " + names.Count(len(d.Cards), "card", "cards")
	if d.Unseen > 0 {
		title += fmt.Sprintf(", with %d of each stage left out unseen", d.Unseen)
	}
	if !d.Reshuffle {
		title += "; it is not reshuffled when it runs out"
	}
	return title
}

// handling is what is unusual about where a card lies.
func handling(d *lang.Deck, face lang.Face) (text string) {
	if slices.ContainsFunc(d.Faces, func(other lang.Face) bool { return other.Stage != face.Stage }) {
		text += fmt.Sprintf(" It lies in stage %d.", face.Stage)
	}
	if face.Start != lang.Undrawn {
		text += " It starts in " + d.PileName(face.Start) + "."
	}
	if face.To == lang.Out {
		text += " Once drawn, it is out of the game."
	} else if face.To != lang.Discards {
		text += " Once drawn, it goes to " + d.PileName(face.To) + "."
	}
	return text
}

func (w writer) diceTables() (all []Table) {
	listed := map[string]bool{}
	for _, s := range w.Program.Steps {
		if s.Act != lang.Roll || listed[s.Name] {
			continue
		}
		listed[s.Name] = true
		all = append(all, rolls(lang.Label(s.Name)+" table", "What happens", s.Dice, func(i int) outcome {
			return outcome{w.steps(s.Rules[i]), w.Author(w.SourceOf(s.Rules[i]))}
		}))
	}
	return all
}

func (w writer) questions() Table {
	t := Table{Title: "Questions", Prose: true, Head: []string{"Question", "It asks", "Answer"}}
	asked := map[*lang.Question]*lang.Text{}
	for e := range w.Program.Values() {
		asked[e.Question] = e.Prompt
	}
	for _, q := range w.Program.Questions {
		if asked[q] != nil {
			t.add(lang.Label(q.ID), w.Speaker().Text(asked[q]), narrate.Answers(q))
		}
	}
	return t
}

// data is the lookups, and the data of members, that rules read.
func (w writer) data() Table {
	t := Table{Title: "Data", Prose: true, Head: []string{"Name", "Values"}}
	for e := range w.Program.Values() {
		if e.Op != lang.Datum || w.isTag(e.Name) {
			continue
		}
		row := []string{lang.Label(e.Name), strings.Join(w.entries(e), "; ")}
		if !slices.ContainsFunc(t.Rows, func(other []string) bool { return slices.Equal(other, row) }) {
			t.add(row...)
		}
	}
	return t
}

func (w writer) isTag(name string) bool {
	m := w.Program.Map
	return m != nil && slices.Contains(slices.Concat(m.Tags...), name)
}

// entries is a datum's values, by member or by run of numbers.
func (w writer) entries(e *lang.Expr) (entries []string) {
	first, keys := 0, e.Args[0].Type
	for i, value := range e.Data {
		key := w.Plain(keys, e.N+lang.Value(i))
		if keys == lang.Number {
			if i+1 < len(e.Data) && e.Data[i+1] == value {
				continue
			}
			key = names.Span(int(e.N)+first, int(e.N)+i)
			if i+1 == len(e.Data) {
				key = fmt.Sprint(int(e.N)+first, " and up")
			}
			first = i + 1
		}
		entries = append(entries, key+": "+w.Plain(e.Type, value))
	}
	return slices.Compact(entries) // a card may have copies
}
