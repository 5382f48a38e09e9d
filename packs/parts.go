package packs

import (
	"fmt"
	"slices"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

// The parts that a pack may do without, as need tags spell them.
const (
	boardPart  = "board"
	deckPart   = "deck"
	targetPart = "target"
)

// boardMarks is the keys that give a pack a board.
type boardMarks struct {
	Factions bool `key:"factions"`
	Planets  bool `key:"planets"`
}

// writes tells whether any of some files has one of some top-level keys.
func writes(docs []*tomlfile.Doc, keys ...string) bool {
	return slices.ContainsFunc(docs, func(d *tomlfile.Doc) bool { return slices.ContainsFunc(keys, d.Top().Has) })
}

// doneWithout is the parts that a pack has something of its own in place of.
func doneWithout(docs []*tomlfile.Doc) (parts []string) {
	if !writes(docs, tomlfile.Keys[boardMarks]()...) {
		return []string{boardPart, deckPart, targetPart}
	}
	if writes(docs, "turn") {
		parts = append(parts, deckPart)
	}
	if writes(docs, "endings") {
		parts = append(parts, targetPart)
	}
	return parts
}

func (c *compiler) has(part string) bool { return !slices.Contains(c.Without, part) }

// checkParts reports a game that could not be played or could not end, and keys for a board that it lacks.
func (c *compiler) checkParts() {
	f := c.file
	if c.has(boardPart) {
		if target := f.Game.Latest("target"); target.Given() && target.Written() == "0" && len(f.Endings) == 0 {
			c.Add(target, "%s must be a whole number from 1 to 999; write one in that range, or add [endings]", target)
		}
		return
	}
	if !f.Turn.Given() && len(f.Actions) == 0 && len(c.Problems) == 0 {
		c.Add(c.docs[0].Top(), `the pack has no [turn] and no factions, so its opponent does nothing; `+
			`add [turn] with do = ["say …"], or start from `+"`invader pack copy %s DIR`", Default)
	}
	for _, key := range tomlfile.Keys[boardFile]() {
		fix := "take it out, or add [factions] and [planets]"
		if key == "deck" {
			fix = "write your own cards under [decks.NAME.cards], and draw NAME in the turn"
		}
		for _, doc := range c.docs {
			if doc.Top().Has(key) {
				c.Add(doc.Top().Key(key), "[%s] is for a pack with factions and planets; %s", key, fix)
			}
		}
	}
	if target := f.Game.Latest("target"); c.Target > 0 {
		c.Add(target, "a pack with no planets scores no points; keep them in a counter, and test it under [endings]")
	}
	for _, key := range tomlfile.Keys[gameFile]() {
		used := []string{"name", "about", "notice", "orders_per_round", "usual_rounds", "target", "standing"}
		if where := f.Game.Latest(key); where.Given() && !slices.Contains(used, key) {
			c.Doubt(where, "nothing reads %s in a pack with no factions; take it out", where)
		}
	}
}

// HasBoard tells whether the pack has factions and planets. One that cannot be read is taken to have them.
func (p *Pack) HasBoard() bool {
	if p.boarded == nil {
		files, err := p.Files()
		marked := func(f game.File) bool { return tomlfile.Fit[boardMarks](f.Text) > 0 }
		p.boarded = new(err != nil || slices.ContainsFunc(files, marked))
	}
	return *p.boarded
}

// suits refuses an overlay that needs a board, if the pack has none.
func (p *Pack) suits(overlay game.File) error {
	if p.HasBoard() || !isCommon(overlay) && tomlfile.Fit[boardFile](overlay.Text) == 0 {
		return nil
	}
	if isCommon(overlay) {
		return fmt.Errorf("%s is for a game with factions and planets, and %s has none; leave it out",
			stem(overlay), names.Printable(p.Dir))
	}
	return textfile.Problem{
		File: overlay.Name, What: "is for a game with factions and planets, and " + p.Dir + " has none",
		Fix: "leave it out, or name another pack",
	}
}
