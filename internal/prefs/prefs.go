// Package prefs is the player's choices, kept from one sitting to the next.
package prefs

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/charmbracelet/x/ansi"
	"github.com/natefinch/atomic"

	"invader/internal/names"
	"invader/internal/textfile"
	"invader/packs"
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
}

// Choices is the last set-up of one pack.
type Choices struct {
	Player     string            `json:"player,omitempty"`
	With       []string          `json:"with,omitempty"`
	Commanders map[string]string `json:"commanders,omitempty"` // by faction
}

const maxPreferences = 1 << 20

// Path is the file that they are kept in.
func Path() string { return filepath.Join(packs.UserDir(), "preferences.json") }

// Load always gives usable ones, and says if the file's were not.
func Load() (*Preferences, error) {
	p := &Preferences{}
	err := p.read(Path())
	if err != nil {
		*p = Preferences{}
	}
	if p.Choices == nil {
		p.Choices = map[string]*Choices{}
	}
	if p.Badges == nil {
		p.Badges = map[string]Badge{}
	}
	return p, err
}

func (p *Preferences) read(path string) error {
	f, err := os.Open(path)
	if errors.Is(err, fs.ErrNotExist) {
		return nil
	} else if err != nil {
		return textfile.Unreadable(path, err)
	}
	defer f.Close()
	text, err := textfile.Read(path, f, maxPreferences)
	if err != nil || text == "" {
		return err
	}
	err = json.Unmarshal([]byte(text), p)
	if p.Background != "" && p.Background != Dark && p.Background != Light {
		err = errors.Join(err, fmt.Errorf("the background is %s or %s", Dark, Light))
	}
	for _, b := range p.Badges {
		err = errors.Join(err, b.Check())
	}
	if err != nil {
		return textfile.Problem{File: path, What: "is set aside: " + err.Error(), Fix: "mend it now, or your next choices replace it"}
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

// Save writes them down.
func (p *Preferences) Save() error {
	text, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = os.MkdirAll(packs.UserDir(), 0o750)
	}
	if err == nil {
		err = atomic.WriteFile(Path(), bytes.NewReader(append(text, '\n')))
	}
	if err != nil {
		return fmt.Errorf("your choices hold for now, but cannot be remembered: %w", err)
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
	return c
}
