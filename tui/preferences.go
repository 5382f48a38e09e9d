package tui

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"

	"github.com/natefinch/atomic"

	"invader/internal/names"
	"invader/internal/textfile"
	"invader/packs"
)

// background is the player's word on their terminal; "" asks the terminal.
type background string

const (
	darkBackground  background = "dark"
	lightBackground background = "light"
)

// preferences is what is remembered from one game to the next.
type preferences struct {
	Pack       string              `json:"pack,omitempty"`
	Choices    map[string]*choices `json:"choices,omitempty"` // by pack
	Badges     map[string]badge    `json:"badges,omitempty"`  // by side
	Background background          `json:"background,omitempty"`
	OwnDice    bool                `json:"own_dice"`
	PaperCards bool                `json:"paper_cards"`
}

// choices is the last set-up of one pack.
type choices struct {
	Player     string            `json:"player,omitempty"`
	With       []string          `json:"with,omitempty"`
	Commanders map[string]string `json:"commanders,omitempty"` // by faction
}

const maxPreferences = 1 << 20

func preferencesPath() string { return filepath.Join(packs.UserDir(), "preferences.json") }

// loadPreferences always gives usable ones, and says if the file's were not.
func loadPreferences() (*preferences, error) {
	p := &preferences{}
	err := p.read(preferencesPath())
	if err != nil {
		*p = preferences{}
	}
	if p.Choices == nil {
		p.Choices = map[string]*choices{}
	}
	if p.Badges == nil {
		p.Badges = map[string]badge{}
	}
	return p, err
}

func (p *preferences) read(path string) error {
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
	if p.Background != "" && p.Background != darkBackground && p.Background != lightBackground {
		err = errors.Join(err, fmt.Errorf("the background is %s or %s", darkBackground, lightBackground))
	}
	for _, b := range p.Badges {
		err = errors.Join(err, b.check())
	}
	if err != nil {
		return textfile.Problem{File: path, What: "is set aside: " + err.Error(), Fix: "mend it now, or your next choices replace it"}
	}
	return nil
}

func (b badge) check() error {
	if hex, _ := regexp.MatchString(`^(#[0-9a-fA-F]{6})?$`, b.Colour); !hex {
		return fmt.Errorf("%s is not a colour, as #rrggbb is", names.Quote(b.Colour))
	}
	if width(b.Emblem) > 2 || names.Printable(b.Emblem) != b.Emblem {
		return fmt.Errorf("%s is not an emblem of one or two characters", names.Quote(b.Emblem))
	}
	return nil
}

func (p *preferences) save() error {
	text, err := json.MarshalIndent(p, "", "  ")
	if err == nil {
		err = os.MkdirAll(packs.UserDir(), 0o750)
	}
	if err == nil {
		err = atomic.WriteFile(preferencesPath(), bytes.NewReader(append(text, '\n')))
	}
	if err != nil {
		return fmt.Errorf("your choices hold for now, but cannot be remembered: %w", err)
	}
	return nil
}

// of is the last set-up of a pack, to be changed in place.
func (p *preferences) of(pack string) *choices {
	if p.Choices[pack] == nil {
		p.Choices[pack] = &choices{}
	}
	c := p.Choices[pack]
	if c.Commanders == nil {
		c.Commanders = map[string]string{}
	}
	return c
}
