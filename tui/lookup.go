package tui

import (
	"invader/internal/event"
	"invader/internal/sheets"
)

// lookUp lists the rulebook's sections and the pack's tables.
func (p *play) lookUp() {
	var items []item
	for i, section := range event.Sections {
		if section.First == event.H1 && p.HQ == nil {
			continue
		}
		end := event.RuleCount
		if i+1 < len(event.Sections) {
			end = event.Sections[i+1].First
		}
		items = append(items, item{label: section.Title, value: p.look.dim.Render("rules " + section.Letter), do: func() {
			var texts []string
			for rule := section.First; rule < end; rule++ {
				id := rule.String()
				texts = append(texts, p.look.key.Render(id)+p.Cite(rule)[len(id):])
			}
			p.read(section.Title, texts...)
		}})
	}
	for _, sheet := range sheets.Of(p.Book) {
		items = append(items, item{label: sheet.Title, value: p.look.dim.Render("tables"), do: func() {
			p.push(&reader{app: p.app, stage: p.alone(p.Name), title: "Tables", text: sheet.Lines})
		}})
	}
	items = append(items, item{label: "About " + p.Name, do: func() { p.read(p.Name, p.About, p.Credits.Notice) }})
	p.choose("Look up", "", items...).stage = p.alone(p.Name)
}
