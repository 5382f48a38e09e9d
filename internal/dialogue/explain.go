package dialogue

import (
	"cmp"
	"slices"
	"strings"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/narrate"
	"invader/rules"
)

// Explanation is a page of terms, which asks nothing.
type Explanation struct {
	Title string
	Parts []Part
	Foot  string
}

// Part is some terms, which may have a heading.
type Part struct {
	Heading string
	Terms   []narrate.Term
}

// GuideTitle is that of the page on how a game is played.
const GuideTitle = "How this works"

// Explain shows a page, or with no screen says it.
func (d *Dialogue) Explain(page Explanation) error {
	if d.style.Explain != nil {
		d.style.Explain(page)
		return nil
	}
	lines := []string{page.Title + "."}
	for _, part := range page.Parts {
		if part.Heading != "" {
			lines = append(lines, part.Heading+":")
		}
		lines = append(lines, names.Each(slices.Values(part.Terms), narrate.Term.String)...)
	}
	for _, line := range append(lines, page.Foot) {
		if line != "" {
			d.aloud(line)
		}
	}
	return nil
}

// Subject is the game that the open question is about, which may have yet to start. It is nil if there is none.
func (d *Dialogue) Subject(p Prompt) *game.Game {
	if p.Galaxy == nil && d.settingUp != nil && (p.Backdrop == Start || d.Game == nil) {
		return game.New(d.settingUp)
	}
	return cmp.Or(p.Galaxy, d.Game)
}

// Guide is how the subject is played and won.
func (d *Dialogue) Guide() Explanation { return d.guideTo(d.Subject(d.Prompt())) }

func (d *Dialogue) guideTo(g *game.Game) Explanation {
	page := Explanation{Title: GuideTitle, Parts: []Part{{Terms: narrate.VoiceOf(g).Guide()}}}
	if d.style.Lines {
		page.Foot = "Type glossary for what a word means, and guide for this again. " +
			"Type lessons off, and I explain nothing unasked."
	}
	return page
}

// Glossary is the subject's terms: those of what is selected, then those in view, and then the others.
// A front end may add any text of its own that it shows with the open question.
func (d *Dialogue) Glossary(shown ...string) Explanation {
	p := d.Prompt()
	return d.GlossaryOf(d.selected(p), append(d.inView(p, d.List.Entries), shown...))
}

// GlossaryOf is the subject's terms, with those of some texts first.
func (d *Dialogue) GlossaryOf(selected, shown []string) Explanation {
	left, page := narrate.Glossary(d.Subject(d.Prompt())), Explanation{Title: "Glossary"}
	take := func(heading string, has func(narrate.Term) bool) {
		found := slices.DeleteFunc(slices.Clone(left), func(t narrate.Term) bool { return !has(t) })
		left = slices.DeleteFunc(left, has)
		if len(found) > 0 {
			page.Parts = append(page.Parts, Part{heading, found})
		}
	}
	take("Selected", narrate.PassageOf(selected...).Has)
	take("In view", narrate.PassageOf(shown...).Has)
	slices.SortFunc(left, func(a, b narrate.Term) int { return strings.Compare(a.Title, b.Title) })
	take("From A to Z", func(narrate.Term) bool { return true })
	return page
}

// Define is the terms that some words name.
func (d *Dialogue) Define(words string) (Explanation, error) {
	all, passage := narrate.Glossary(d.Subject(d.Prompt())), narrate.PassageOf(words)
	known := names.Each(slices.Values(all), func(t narrate.Term) string { return strings.ToLower(t.Title) })
	found := slices.DeleteFunc(all, func(t narrate.Term) bool { return !passage.Has(t) })
	if len(found) == 0 {
		what := names.Quote(words) + " is not in the glossary"
		return Explanation{}, &rules.Refusal{What: what, Fix: names.Suggest(words, known)}
	}
	return Explanation{Title: "Glossary", Parts: []Part{{Terms: found}}}, nil
}

// selected is the entry or the option that a cursor is on.
func (d *Dialogue) selected(p Prompt) []string {
	e, listed := d.List.Current()
	switch {
	case d.style.Lines:
	case (p.Kind == Turn || p.Kind == Query) && listed:
		return []string{e.Text}
	case p.Options != nil:
		return []string{p.Options[p.Default].Label, p.Options[p.Default].About}
	}
	return nil
}

// inView is the texts of a question, and of the entries that go with it.
func (d *Dialogue) inView(p Prompt, listed []narrate.Entry) []string {
	texts := []string{p.Title}
	switch {
	case d.style.Lines:
		listed, texts = d.lastHeard, append([]string{p.Line}, p.Before...)
	case d.Fight != nil:
		listed, texts = narrate.Spoken(d.Fight.Told), append(texts, "skirmish")
	case p.Kind != Turn && p.Kind != Query:
		listed = nil
	}
	for _, e := range listed {
		texts = append(texts, e.Text)
	}
	if d.style.Lines && p.Line != "" {
		return texts
	}
	for _, span := range p.Message {
		texts = append(texts, span.Text)
	}
	for _, o := range p.Options {
		texts = append(texts, o.Label, o.Value.Text)
	}
	return texts
}

// offerRows lets a player who fights on the table see the invader's combat rows.
func (d *Dialogue) offerRows(p *Prompt) {
	v := d.Voice
	p.offer(Rows, "see their combat rows", "their rows", func() error {
		title := v.Whose(v.Battle.Side) + " combat rows, as attack/health"
		return d.Explain(Explanation{Title: title, Parts: []Part{{Terms: v.BattleRows()}}})
	})
}
