// Package prefs is the player's choices, kept from one sitting to the next.
package prefs

import (
	"fmt"
	"regexp"

	"github.com/charmbracelet/x/ansi"

	"invader/internal/names"
)

// Background is the player's word on their terminal; "" asks the terminal.
type Background string

// The backgrounds.
const (
	Dark  Background = "dark"
	Light Background = "light"
)

// Preferences is what is remembered from one game to the next.
type Preferences struct {
	Pack       string              `json:"pack,omitempty"`
	Choices    map[string]*Choices `json:"choices,omitempty"` // by pack
	Badges     map[string]Badge    `json:"badges,omitempty"`  // by side
	Background Background          `json:"background,omitempty"`
	OwnDice    bool                `json:"own_dice"`
	PaperCards bool                `json:"paper_cards"`
	NoBox      bool                `json:"no_box,omitempty"` // the last tracked game was set up with no board
	Table      Table               `json:"table,omitzero"`

	NoLessons bool                `json:"no_lessons,omitempty"`
	Explained map[string][]string `json:"explained,omitempty"` // the terms, by pack

	kept object // as last loaded or saved, to tell what has been chosen since
}

// Choices is the last set-up of one pack.
type Choices struct {
	Player     string            `json:"player,omitempty"`
	Tracked    bool              `json:"tracked,omitempty"`
	With       []string          `json:"with,omitempty"`
	Commanders map[string]string `json:"commanders,omitempty"` // by faction
	Options    map[string]string `json:"options,omitempty"`
}

// Table is where the planets or areas of one board lie: the last that the player has dragged on the page.
type Table struct {
	Of    string `json:"of"`
	Spots []Spot `json:"spots"`
}

// Spot is a point on the table.
type Spot struct {
	X int `json:"x"`
	Y int `json:"y"`
}

// check refuses values that are of the right type and still cannot be used.
func (p *Preferences) check() error {
	if p.Background != "" && p.Background != Dark && p.Background != Light {
		return fmt.Errorf("the background is %s or %s", Dark, Light)
	}
	for _, b := range p.Badges {
		if err := b.Check(); err != nil {
			return err
		}
	}
	return nil
}

// Badge is how a side is told from the others.
type Badge struct {
	Colour string `json:"colour,omitempty"`
	Emblem string `json:"emblem,omitempty"`
}

// Check refuses a badge that cannot be drawn.
func (b Badge) Check() error {
	if hex, _ := regexp.MatchString(`^(#[0-9a-fA-F]{6})?$`, b.Colour); !hex {
		return fmt.Errorf("%s is not a colour, as #rrggbb is", names.Quote(b.Colour))
	}
	if ansi.StringWidth(b.Emblem) > 2 || names.Printable(b.Emblem) != b.Emblem {
		return fmt.Errorf("%s is not an emblem of one or two characters", names.Quote(b.Emblem))
	}
	return nil
}

// Of is the last set-up of a pack, to be changed in place.
func (p *Preferences) Of(pack string) *Choices {
	if p.Choices[pack] == nil {
		p.Choices[pack] = &Choices{}
	}
	c := p.Choices[pack]
	if c.Commanders == nil {
		c.Commanders = map[string]string{}
	}
	if c.Options == nil {
		c.Options = map[string]string{}
	}
	return c
}
