package packs

import (
	"fmt"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/agnivade/levenshtein"

	"invader/internal/game"
	"invader/internal/names"
	"invader/internal/textfile"
	"invader/internal/tomlfile"
)

// account is what one overlay does to the files before it.
type account struct {
	file      game.File
	deeds     []string // such as "adds planet mars and keeps 17 others in planets"
	questions []string // each with its file and line
	warnings  []string // likewise
}

// coined is the tables where a file makes up names, so that a slip makes a new thing and no error.
var coined = []string{"planets", "factions", "units", "buildings", "cards", "leaders", "resources"}

func accountOf(file game.File, checker *tomlfile.Checker) account {
	a := account{file: file}
	var set []string
	for _, change := range checker.Changes {
		switch keys := change.Path(); {
		case change.File() != file.Name || keys[0] == "overlay" || keys[len(keys)-1] == "source":
		case !change.Named:
			set = append(set, change.String())
		default:
			a.table(change, keys)
		}
	}
	if set != nil {
		a.deeds = append(a.deeds, "sets "+brief(set))
	}
	for _, doubt := range checker.Doubts {
		if doubt.File == file.Name {
			a.warnings = append(a.warnings, warning(doubt))
		}
	}
	return a
}

// warning words something that is allowed, and may not be meant.
func warning(doubt textfile.Problem) string {
	doubt.What = "warning: " + doubt.What
	return doubt.Error()
}

// table accounts for a Named table. A dice table goes by its totals, however its rows divide them.
func (a *account) table(change tomlfile.Change, keys []string) {
	before, left := change.Before, change.Kept
	written := names.Each(slices.Values(change.Written), func(entry ref) string { return entry.ID })
	key := keys[len(keys)-1]
	noun := ""
	if slices.Contains(coined, key) || key == "levels" || key == "areas" {
		noun = strings.TrimSuffix(key, "s")
	}
	if len(keys) == 2 && (keys[0] == "combat" || keys[0] == "support") || len(keys) == 3 && key == "research" {
		before, left, written = totalsOf(before), totalsOf(left), totalsOf(written)
		noun = "row"
	}
	added, kept := without(written, before), without(left, written)
	var replaced, parts []string
	if change.Whole || len(left) == 0 {
		replaced = without(written, added)
	}
	tell := func(verb string, ids []string) {
		if len(ids) > 0 {
			parts = append(parts, verb+called(noun, ids))
		}
	}
	tell("adds ", added)
	if len(keys) == 1 && key == ordersID {
		own := without(replaced, change.BuiltIn)
		if inherited := without(replaced, own); len(inherited) > 0 {
			parts = append(parts, "replaces the inherited "+names.And(inherited))
		}
		replaced = own
	}
	tell("replaces ", replaced)
	tell("drops ", without(without(before, left), written))
	if parts == nil {
		return
	}
	if len(kept) > 0 {
		parts = append(parts, "keeps "+others(kept))
	}
	a.deeds = append(a.deeds, fmt.Sprintf("%s in %s", names.And(parts), change))
	if slices.Contains(coined, key) {
		a.question(change, noun, kept)
	}
}

// question asks about what may not be meant: a deck that is typed over ours, and new names near old ones.
func (a *account) question(change tomlfile.Change, noun string, kept []string) {
	ask := func(where at, template string, args ...any) {
		question := fmt.Sprintf(template, args...)
		a.questions = append(a.questions, fmt.Sprintf("%s:%d: %s", where.File(), where.Line(), question))
	}
	if noun == "card" && len(kept) > 0 && len(change.Written) > 1 && 2*len(change.Written) >= len(change.Before) {
		ask(change.At, "the deck still has %s (%s); if yours is the whole deck, add replace = true under [deck.cards]",
			names.Count(len(kept), "earlier card", "earlier cards"), brief(runs(kept)))
		return
	}
	const most = 50 // as measuring names is slow work
	for _, entry := range change.Written[:min(most, len(change.Written))] {
		if near := nearMiss(entry.ID, kept); near != "" && !slices.Contains(change.Before, entry.ID) {
			ask(entry.At, "%s is a new %s; did you mean %s?", entry.ID, noun, near)
		}
	}
}

// nearMiss is the known name that a new one may be a slip for. Names that differ by a number are a series.
func nearMiss(id string, known []string) string {
	const shortest, slips = 3, 2
	if unpadded := strings.TrimLeft(id, "0"); slices.Contains(known, unpadded) {
		return unpadded
	}
	stem := func(name string) string { return strings.TrimRightFunc(name, unicode.IsDigit) }
	near := names.Nearest(id, known)
	if near == "" || len(stem(id)) < shortest || stem(id) == stem(near) {
		return ""
	}
	if strings.HasPrefix(near, id) || levenshtein.ComputeDistance(id, near) <= slips {
		return near
	}
	return ""
}

// notes is the account in a line, and its first question in another.
func (a *account) notes() (lines []string) {
	const room = 110
	if a.deeds != nil {
		shown := 1
		for shown < len(a.deeds) && len(strings.Join(a.deeds[:shown+1], "; ")) <= room {
			shown++
		}
		line := filepath.Base(a.file.Name) + " " + strings.Join(a.deeds[:shown], "; ")
		lines = append(lines, line+andMore(len(a.deeds)-shown, "change", "changes")+".")
	}
	if all := slices.Concat(a.questions, a.warnings); len(all) > 0 {
		question := strings.Replace(all[0], a.file.Name, filepath.Base(a.file.Name), 1)
		lines = append(lines, question+andMore(len(all)-1, "question", "questions"))
	}
	return lines
}

func andMore(n int, one, many string) string {
	if n == 0 {
		return ""
	}
	return fmt.Sprintf(" (`invader check` lists %s)", names.Count(n, "more "+one, "more "+many))
}

func without(all, some []string) []string {
	out := make(map[string]bool, len(some))
	for _, id := range some {
		out[id] = true
	}
	return slices.DeleteFunc(slices.Clone(all), func(id string) bool { return out[id] })
}

// totalsOf is each total that some rows cover, in order.
func totalsOf(rows []string) []string {
	var all []int
	for _, row := range rows {
		low, high, ok := totals(row)
		for total := low; ok && total <= high && len(all) < MaxTotals; total++ {
			all = append(all, total)
		}
	}
	slices.Sort(all)
	return names.Each(slices.Values(slices.Compact(all)), strconv.Itoa)
}

// runs writes 1, 2, 3 as 1-3.
func runs(ids []string) (short []string) {
	for _, id := range ids {
		if n, err := strconv.Atoi(id); err == nil && short != nil {
			if low, high, ok := totals(short[len(short)-1]); ok && high+1 == n {
				short[len(short)-1] = fmt.Sprint(low, "-", n)
				continue
			}
		}
		short = append(short, id)
	}
	return short
}

const mostListed = 6

func brief(items []string) string {
	if len(items) > mostListed {
		items = append(items[:mostListed-1:mostListed-1], fmt.Sprint(len(items)-mostListed+1, " more"))
	}
	return names.And(items)
}

// called is "cards 1-3", so that a number is not read as a count.
func called(noun string, ids []string) string {
	if noun != "" && len(ids) > 1 {
		noun += "s"
	}
	return strings.TrimSpace(noun + " " + brief(runs(ids)))
}

// others is "6 others (19-24)", or only their number if they are too many to list.
func others(ids []string) string {
	count := names.Count(len(ids), "other", "others")
	if short := runs(ids); len(short) <= mostListed {
		return count + " (" + strings.Join(short, ", ") + ")"
	}
	return count
}

// shipped tells whether an overlay is a built-in one, or a copy of one that nobody has edited.
func shipped(overlay game.File) bool {
	text := overlay.Text
	if strings.HasPrefix(text, "#:schema ") {
		_, text, _ = strings.Cut(text, "\n")
	}
	same := func(fsys fs.FS, pack string) bool {
		ours, err := fs.ReadFile(fsys, path.Join(pack, overlayFolder, stem(overlay)+".toml"))
		return err == nil && slices.Equal(strings.Fields(string(ours)), strings.Fields(text))
	}
	return same(common, ".") || slices.ContainsFunc(BuiltIn(), func(pack string) bool {
		return same(builtIn, pack)
	})
}
