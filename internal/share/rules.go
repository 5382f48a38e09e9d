package share

import (
	"cmp"
	"hash/crc32"
	"slices"
	"strings"
	"unicode"

	"invader/factions"
	"invader/internal/board"
	"invader/internal/game"
	"invader/internal/names"
	"invader/packs"
	"invader/rules"
)

// How many values a hash has. No two built-in names of a kind share one, and a user's have more to spare.
const (
	fingerprints  = 1 << 12
	builtInHashes = 1 << 8
	ownHashes     = 1 << 20
)

type kind uint8

const (
	noMore kind = iota
	pack
	overlay
	commander
	kinds
)

var kindNames = [kinds]string{pack: "a pack", overlay: "an overlay", commander: "a commander"}

// part is one name of a recipe.
type part struct {
	kind kind
	own  bool // it is not built in
	hash uint32
	seat int    // a commander's place among seatsOf
	name string // unless it has been read
}

func partOf(k kind, name string) part {
	p := part{kind: k, name: packs.Stem(name), own: !packs.IsBuiltIn(name)}
	p.hash = crc32.ChecksumIEEE([]byte(p.name)) % p.hashes()
	return p
}

func (p part) hashes() uint32 {
	if p.own {
		return ownHashes
	}
	return builtInHashes
}

// seatsOf is what may stand before a commander's name.
func seatsOf(r *game.Rules) []string {
	ids := names.Each(slices.Values(r.Factions), func(f factions.Faction) string { return f.ID + ":" })
	return append([]string{"", rules.Table{Book: r.Book}.SideID(board.Player) + ":"}, ids...)
}

func partsOf(r *game.Rules) (parts []part) {
	if r.Pack != "" && names.Fold(r.Pack) != packs.Default {
		parts = append(parts, partOf(pack, r.Pack))
	}
	for _, name := range r.With {
		parts = append(parts, partOf(overlay, name))
	}
	for _, name := range r.Commanders {
		who, preset := packs.Appointment(r, name)
		p := partOf(commander, preset)
		if who != "" {
			p.seat = slices.Index(seatsOf(r), who+":")
		}
		parts = append(parts, p)
	}
	return parts
}

// OwnRules names the pack, overlays and commanders of a rule set that are not built in.
func OwnRules(r *game.Rules) (own []string) {
	for _, p := range partsOf(r) {
		if p.own && !slices.Contains(own, p.name) {
			own = append(own, names.Printable(p.name))
		}
	}
	return own
}

// parts writes or reads them.
func (d *digits) parts(parts *[]part) {
	for i := 0; ; i++ {
		var p part
		if i < len(*parts) {
			p = (*parts)[i]
		}
		below(d, &p.kind, uint64(kinds))
		if p.kind == noMore {
			return
		}
		p.own = d.flag(p.own)
		below(d, &p.hash, uint64(p.hashes()))
		if p.kind == commander {
			small(d, &p.seat)
		}
		if d.unread != nil {
			*parts = append(*parts, p)
		}
	}
}

// among is the listed name that a part stands for.
func (p part) among(listed []string) (string, error) {
	for _, name := range listed {
		if crc32.ChecksumIEEE([]byte(name))%p.hashes() == p.hash && (p.own || packs.IsBuiltIn(name)) {
			return name, nil
		}
	}
	if p.own {
		return "", &rules.Refusal{
			What: "that code needs " + kindNames[p.kind] + " of its sender's own, which you lack",
			Fix:  "ask for it, and put it under the same name in your own folder, which `invader pack` prints",
		}
	}
	return "", &rules.Refusal{
		What: "that code needs " + kindNames[p.kind] + " that this release lacks",
		Fix:  "use the same release of invader as its sender",
	}
}

// load finds the rules among those that set-up lists.
func load(parts []part) (r *game.Rules, err error) {
	var recipe game.Recipe
	if len(parts) > 0 && parts[0].kind == pack {
		recipe.Pack, err = parts[0].among(packs.Names())
		if err != nil {
			return nil, err
		}
		parts = parts[1:]
	}
	found, err := packs.Find(cmp.Or(recipe.Pack, packs.Default))
	if err != nil {
		return nil, err
	}
	defer found.Close()
	for ; len(parts) > 0 && parts[0].kind == overlay; parts = parts[1:] {
		name, err := parts[0].among(found.OverlayNames())
		if err != nil {
			return nil, err
		}
		recipe.With = append(recipe.With, name)
	}
	r, err = packs.Load(recipe)
	if err != nil || len(parts) == 0 {
		return r, err
	}
	presets := names.Each(slices.Values(found.Commanders()), func(c packs.Commander) string { return c.ID })
	for _, p := range parts {
		if p.kind != commander || p.seat >= len(seatsOf(r)) {
			return nil, ErrSlip
		}
		name, err := p.among(presets)
		if err != nil {
			return nil, err
		}
		recipe.Commanders = append(recipe.Commanders, seatsOf(r)[p.seat]+name)
	}
	return packs.Load(recipe)
}

// fingerprint is a hash of the rule files, whatever their names, comments, case and spacing.
func fingerprint(r *game.Rules) uint32 {
	var bare []byte
	for _, file := range r.Files {
		for line := range strings.Lines(file.Text) {
			bare = appendBare(bare, line)
		}
	}
	return crc32.ChecksumIEEE(bare) % fingerprints
}

func appendBare(bare []byte, line string) []byte {
	var quote rune // that is open
	for _, r := range line {
		switch {
		case r == '#' && quote == 0:
			return bare
		case r == quote:
			quote = 0
		case quote == 0 && (r == '"' || r == '\''):
			quote = r
		case !unicode.IsSpace(r):
			bare = append(bare, string(unicode.ToLower(r))...)
		}
	}
	return bare
}
