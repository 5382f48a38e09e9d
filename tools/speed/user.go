package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"

	"github.com/adrg/xdg"

	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/notation"
	"invader/internal/record"
	"invader/internal/save"
	"invader/internal/script"
	"invader/packs"
	"invader/paths"
)

// How much a usual user has. The large one has ten times as much.
const (
	usualSteps   = 300 // in a game
	usualSaves   = 30
	usualResults = 300
	usualParts   = 4 // of a batch that is merged
)

// user is a home folder with a pack, scripts, saves and a record, all of one size.
type user struct {
	dir     string
	times   int // the usual size
	pack    string
	opening string // the `new` line of their games
}

func (u user) path(name string) string { return filepath.Join(u.dir, name) }

// moveIn makes it the home of this process, and of those that it starts.
func (u user) moveIn() error {
	defer xdg.Reload()
	if err := os.Setenv("XDG_DATA_HOME", u.path("data")); err != nil {
		return err
	}
	return os.Setenv("XDG_CONFIG_HOME", u.path("config"))
}

// newUsers furnishes the usual user, and the large one with the tenfold pack and the most planets.
func newUsers(dir string) ([]user, error) {
	r, err := packs.Load(game.Recipe{})
	if err != nil {
		return nil, err
	}
	opening := fmt.Sprintf("new seed=1 player=%s invaders=%s,%s", r.Factions[0].ID, r.Factions[1].ID, r.Factions[2].ID)
	planets := names.Each(slices.Values(r.Tiles[:board.MaxPlanets]), func(t paths.Tile) string { return t.ID + ":2" })
	usual := user{dir: filepath.Join(dir, "usual"), times: 1, pack: packs.Default, opening: opening}
	large := user{dir: filepath.Join(dir, "large"), times: 10, pack: "tenfold"}
	large.opening = fmt.Sprintf("%s pack=%s planets=%s", opening, large.pack, strings.Join(planets, ","))
	if err := writeTenfold(large.path("config/invader/packs/" + large.pack)); err != nil {
		return nil, err
	}
	users := []user{usual, large}
	for _, u := range users {
		for _, furnish := range []func() error{u.moveIn, u.writeGames, u.writeSaves, u.writeRecord} {
			if err := furnish(); err != nil {
				return nil, err
			}
		}
	}
	return users, nil
}

// writeGames writes each game as NAME.inv and NAME.save.
func (u user) writeGames() error {
	if err := os.MkdirAll(save.Dir(), 0o750); err != nil {
		return err
	}
	long, err := u.longGame()
	if err != nil {
		return err
	}
	for name, lines := range map[string][]string{
		"short":      {u.opening},
		"long":       long,
		"tracked":    {u.opening + " seat=tracked", "autoplay 4", "regroup"},
		"mastermind": {u.opening + " commander=mastermind", "autoplay 5", "set points 1"},
	} {
		var s script.Session
		text := strings.Join(lines, "\n")
		if err := s.Run(name, strings.NewReader(text), script.Silent); err != nil {
			return err
		}
		if err := errors.Join(s.History.Keep(u.path(name+save.Suffix)), s.Close()); err != nil {
			return err
		}
		if err := os.WriteFile(u.path(name+".inv"), []byte(text), 0o644); err != nil {
			return err
		}
	}
	return nil
}

// longGame is a script of simulated cards. After each, corrections put the pieces back, so the game never ends.
func (u user) longGame() (lines []string, err error) {
	var s script.Session
	do := func(line string) error {
		_, err := s.Exec(line)
		if err == nil {
			lines = append(lines, line)
		}
		return err
	}
	if err := do(fmt.Sprint(u.opening, " rounds=", board.MaxRounds)); err != nil {
		return nil, err
	}
	ofPieces := regexp.MustCompile(`^(line|area|base|depleted|points) `)
	start := notation.FactTexts(s.History.Game)
	for len(lines) < usualSteps*u.times {
		if err := do("autoplay 1"); err != nil {
			return nil, err
		}
		now := notation.FactTexts(s.History.Game)
		for _, fact := range start {
			if ofPieces.MatchString(fact) && !slices.Contains(now, fact) {
				_ = do("set " + fact) // one that is refused is tried again after the next card
			}
		}
	}
	return append(lines, "set points 1"), nil
}

// writeSaves fills the folder of saves with one short game under many names.
func (u user) writeSaves() error {
	for i := range usualSaves * u.times {
		path := filepath.Join(save.Dir(), fmt.Sprint("game-", i, save.Suffix))
		if err := os.Link(u.path("short"+save.Suffix), path); err != nil {
			return err
		}
	}
	return nil
}

// writeRecord has every faction of the pack win and lose.
func (u user) writeRecord() error {
	r, err := packs.Load(game.Recipe{Pack: u.pack})
	if err != nil {
		return err
	}
	var text []byte
	for i := range usualResults * u.times {
		line, _ := json.Marshal(record.Result{ // plain strings cannot fail
			Game: record.GameID(u.opening, i), Day: "2000-01-01", Pack: record.Name{ID: u.pack, Title: r.Name},
			Rung: record.RungOf(r, board.Faction(i%len(r.Factions))), Won: i%7 < 3,
		})
		text = append(append(text, line...), '\n')
	}
	return os.WriteFile(record.Path(), text, 0o644)
}
