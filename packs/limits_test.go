package packs

import (
	"fmt"
	"path/filepath"
	"runtime"
	"strings"
	"testing"

	"invader/internal/game"
	"invader/internal/tomlfile"
)

// times writes a template n times, numbered from 0.
func times(n int, template string) string {
	var text strings.Builder
	for i := range n {
		text.WriteString(strings.ReplaceAll(template, "§", fmt.Sprint(i)))
	}
	return text.String()
}

// ordeal is an overlay for the tiny pack, just over a limit or as costly as can be under one.
type ordeal struct {
	name, text string
	want       string // in the error; blank if it loads
}

func ordeals() []ordeal {
	const near = tomlfile.MaxValues - 200
	repeat, long := strings.Repeat, strings.Repeat("n", 36)
	crowd := func(n int, more string) string {
		return times(n, "[factions.f§]\ninvades=false\nbasic='f§-a'\nbuildings.b.levels.1.units='f§-a'\n"+
			"[factions.f§.units]\nf§-a={figures=1,price=1,table='raider'}\n"+more)
	}
	units := strings.ReplaceAll(times(39, long[:30]+"¤-§={figures=0,price=1,table='raider'}\n"), "¤", "§")
	supports := strings.ReplaceAll(times(39, "support."+long[:30]+"¤-§.4-400={}\n"), "¤", "§")
	return []ordeal{
		{"nested tables", "a=" + repeat("{a=", 100_000), "more than 18 parts"},
		{"nested lists", "a=" + repeat("[", 1_000_000), "nested more than 26 deep"},
		{"nesting at the limit", times(near/12, "a§={a={a={a={a={a={}}}}}}\n"), "more than 200 problems"},
		{"deep tables at the limit", times(near/72, "a§="+repeat("{a=", 17)+"1"+repeat("}", 17)+"\n"), "unknown key"},
		{"deep lists at the limit", times(near/27, "a§="+repeat("[", 26)+repeat("]", 26)+"\n"), "unknown key"},
		{"deep dots at the limit", times(near/26, "a§"+repeat(".a", 17)+"=1\n"), "unknown key"},
		{"a deep table at the limit", "[a" + repeat(".a", 16) + "]\n" + times(near/9, "k§=1\n"), "unknown key"},
		{"many steps", "turn.do=[" + repeat("'say {round+round+round}',", near) + "]", "more than 60000 steps"},
		{"many slips in steps", "turn.do=[" + repeat("{iff='x'},", near/3) + "]", "more than 200 problems"},
		{
			"many long research tables",
			times(60, "[factions.f§]\ninvades=false\nbasic='f§-a'\nbuildings.b.levels.1.units='f§-a'\n"+
				"units.f§-a={figures=1,price=1,table='raider'}\nresearch_dice='d100'\n[factions.f§.research]\n"+
				strings.Replace(times(101, "§={if={building='b'},raise='b',else='b'}\n"), "0=", "#", 1)), "",
		},
		{"a dotted key", repeat("a.", 400_000) + "a=1", "more than 18 parts"},
		{"a dotted table", "[" + repeat("a.", 400_000) + "a]", "more than 18 parts"},
		{"dots and nesting", "[a.a.a.a.a.a.a.a]\na.a.a.a.a.a.a.a={a.a.a=1}", "more than 18 parts"},
		{"dots at the limit", times(near/10, "a§.a.a.a.a.a.a.a.a.a=1\n"), "more than 200 problems"},
		{
			"a long table name", "\ufeff[" + repeat("n", 100_000) + "]\n" + times(40_000, "k§=1\n"),
			"longer than 400 bytes",
		},
		{
			"a long name at the limit", "[" + repeat(repeat("n", 42)+".", 8) + long + "]\n" + times(near, "k§=1\n"),
			"unknown key",
		},
		{"stray brackets", "x" + repeat(" ", 500_000) + "[" + repeat("]", 500_000), "expected"},
		{"many slips of syntax", times(4000, "k§=1\n") + repeat("k=x\n", 4000), "put text in"},
		{"nesting behind a stray quote", "k=\"\na=" + repeat("{a=", 10_000), "close the quotes"},
		{"too many keys", times(90_000, "k§=1\n"), "more than 50000 keys"},
		{"a huge list", "player.set_up=[" + repeat("1,", 500_000) + "]", "more than 50000 keys"},
		{"a list at the limit", "player.set_up=[" + repeat("'',", near) + "]", "list 0 to 100"},
		{"lists of tables", repeat("[[a]]\n", near), "unknown key"},
		{"a huge text", "game.about='" + repeat("\ufdfa", 340_000) + "'", "0 to 600 characters"},
		{
			"huge names",
			"factions.red.units.giant.roles=[" + repeat("'"+repeat("\ufdfa", 600)+"',", 12) + "]\n[planets]\n" +
				times(2600, "'§"+repeat("\ufdfa", 120)+"'={}\n"), "cannot be a name",
		},
		{"a huge number", "game.target=" + repeat("9", 1_000_000), "999"},
		{"many unknown keys", times(near, "k§=1\n"), "more than 200 problems"},
		{
			"many unknown names", crowd(40, units) + times(3000, "[support."+long[:29]+"x§-0]\n"),
			"more than 200 problems",
		},
		{
			"many slips", "[planets]\n" + times(500, long+"§.areas.1.limit=1\n") + times(499, long+"x§.slots=1\n"),
			"more than 200 problems",
		},
		{
			"many drops", "[planets]\n" + times(990, "p§.areas.1.limit=1\n") + times(40_000, "q§=false\n"),
			"more than 200 problems",
		},
		{"too many factions", crowd(99, ""), "factions has more than 100 entries"},
		{"too many units", crowd(1, units+"x={figures=0,price=1,table='raider'}"), "units has more than 40 entries"},
		{"too many areas", "[planets.isle.areas]\n" + times(13, "1§={limit=1}\n"), "areas has more than 12 entries"},
		{
			"too many paths", "galaxy.planets=4\n" + times(4, "planets.p§={slots=12,areas.1.limit=1}\n"),
			"the table takes 64 and 32",
		},
		{"the most factions and units", crowd(98, units), ""},
		{
			"too many totals",
			"game.combat_dice='4d100'\ncombat.raider={replace=true,4-400={attack=1,health=1}}\n" + times(40, supports) +
				crowd(40, units), "more than 100000 totals",
		},
		{
			"totals at the limit",
			"game.combat_dice='4d100'\ncombat.raider={replace=true,4-400={attack=1,health=1}}\n" + times(3, supports) +
				crowd(3, units), "",
		},
		{"a megabyte of comments", repeat("# words\n", 130_000), ""},
	}
}

// Memory is held to a limit here. Time is in BenchmarkOrdeal.
func TestHostileFilesAreRefusedOrLoadedInLittleMemory(t *testing.T) {
	if testing.Short() {
		t.Skip("it takes over a second")
	}
	for _, o := range ordeals() {
		t.Run(o.name, func(t *testing.T) {
			var before, after runtime.MemStats
			runtime.ReadMemStats(&before)
			_, err := onTiny(t, o.text)
			runtime.ReadMemStats(&after)
			if used := (after.TotalAlloc - before.TotalAlloc) >> 20; used > 200 {
				t.Errorf("it allocated %d MB", used)
			}
			if o.want != "" {
				wantError(t, err, o.want)
			} else if err != nil {
				t.Errorf("%.600v", err)
			}
			if err != nil && len(err.Error()) > 100_000 {
				t.Errorf("the message has %d bytes", len(err.Error()))
			}
		})
	}
}

func TestFilesAreLimited(t *testing.T) {
	_, err := Load(game.Recipe{With: []string{write(t, t.TempDir(), "big.toml", strings.Repeat("\n", MaxFileSize+1))}})
	wantError(t, err, "big.toml: the file is larger than 1 MB")
	dir := filepath.Dir(write(t, t.TempDir(), mainFile, tinyText(t)))
	for i := range MaxFiles {
		write(t, dir, fmt.Sprint(i, ".toml"), "")
	}
	_, err = Load(game.Recipe{Pack: dir})
	wantError(t, err, "more than 200 files")
}

func BenchmarkOrdeal(b *testing.B) {
	for _, o := range ordeals() {
		b.Run(o.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				_, _ = onTiny(b, o.text)
			}
		})
	}
}

func TestTheLimitsHoldForAllFilesTogether(t *testing.T) {
	dir := t.TempDir()
	for text, want := range map[string]string{
		times(30_000, "k§=1\n"): "more than 50000 keys", strings.Repeat("#\n", 500_000): "pass 2 MB",
	} {
		with := []string{write(t, dir, "a.toml", text), write(t, dir, "b.toml", text), write(t, dir, "c.toml", text)}
		_, err := Load(game.Recipe{With: with})
		wantError(t, err, want)
		_, err = onTiny(t, text, text, text)
		wantError(t, err, want)
	}
}
