package tui

import (
	"strings"

	"invader/internal/dialogue"
)

// lookUp lists the rules that are in force, by section, and the pack's tables.
func (a *app) lookUp() error {
	p := dialogue.Prompt{Title: "Look up", Backdrop: dialogue.Alone}
	for _, topic := range a.talk.Topics() {
		kind := dialogue.Span{Text: topic.Kind, Tone: dialogue.Faint}
		p.Options = append(p.Options, dialogue.Option{Label: topic.Title, Value: kind, Choose: func() error {
			a.openTopic(topic)
			return nil
		}})
	}
	return a.talk.Ask(func() dialogue.Prompt { return p })
}

func (a *app) openTopic(topic dialogue.Topic) {
	if topic.Sheet != nil {
		a.open("Tables", topic.Sheet.Lines)
		return
	}
	var texts []string
	for _, text := range topic.Texts {
		if number, rest, _ := strings.Cut(text, " "); topic.Cited {
			text = a.look.key.Render(number) + " " + rest
		}
		texts = append(texts, text)
	}
	a.read(topic.Title, texts...)
}
