package tui

import (
	"cmp"

	"invader/internal/dialogue"
	"invader/internal/prefs"
)

// options is the dialogue's, and the terminal's background.
func (a *app) options() dialogue.Prompt {
	chosen := a.talk.Prefs
	return a.talk.Options(dialogue.Option{
		Label: "Background", Value: dialogue.Span{Text: string(cmp.Or(chosen.Background, "detect"))},
		Adjust: func(by int) error {
			chosen.Background = dialogue.Cycle([]prefs.Background{"", prefs.Light, prefs.Dark}, chosen.Background, by)
			a.look.mix()
			return chosen.Save()
		},
	})
}
