package history

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const (
	headerLines = 2
	sumEnd      = len(`{"sum":"00000000`)
)

// sixSteps is a save in which step n leaves n-1 points.
func sixSteps(t *testing.T) []string {
	h := start(t, opening, "set points 1", "set points 2", "set points 3", "set points 4", "set points 5")
	return slices.Collect(strings.Lines(string(must(h.Text())(t))))
}

func written(t *testing.T, text string) string {
	path := filepath.Join(t.TempDir(), "game.save")
	check(t, os.WriteFile(path, []byte(text), 0o600))
	return path
}

func zeroed(line string) string { return strings.Repeat("\x00", len(line)) }

func flipped(line string) string { return line[:len(line)/2] + "~" + line[len(line)/2+1:] }

func impossible(line string) string {
	return resummed(strings.NewReplacer(`points 5"`, `points x"`, `"points":5`, `"points":-5`).Replace(line))
}

func torn(line string) string { return line[:len(line)/2] }

func TestADamagedSaveOpensAtItsLastGoodStep(t *testing.T) {
	for name, c := range map[string]struct {
		line   int
		damage func(string) string
		points string
	}{
		"torn end":        {8, torn, "4"},
		"flipped end":     {8, flipped, "4"},
		"zeroed end":      {8, zeroed, "4"},
		"flipped middle":  {5, flipped, "5"},
		"torn middle":     {5, torn, "5"},
		"zeroed middle":   {7, zeroed, "5"},
		"first step":      {3, flipped, "5"},
		"flipped header":  {1, flipped, "5"},
		"zeroed header":   {1, zeroed, "5"},
		"torn header":     {1, torn, "5"},
		"spare header":    {2, flipped, "5"},
		"impossible step": {8, impossible, "4"},
	} {
		t.Run(name, func(t *testing.T) {
			lines := sixSteps(t)
			lines[c.line-1] = c.damage(lines[c.line-1])
			text := strings.Join(lines, "")
			path := written(t, text)
			if h := must(Read(path))(t); h.Notice == "" || contents(t, path) != text {
				t.Fatalf("reading it says %q, or changes it", h.Notice)
			}
			h := open(t, path)
			holds(t, h, "points "+c.points)
			want := fmt.Sprintf("game.save:%d: the save is damaged here", c.line)
			if !strings.Contains(h.Notice, want) || !strings.Contains(h.Notice, "kept as game.save.damaged") {
				t.Errorf("the notice is %q", h.Notice)
			}
			if contents(t, path+".damaged") != text {
				t.Error("the damaged file is not kept as it was")
			}
			if h = restart(t, h); h.Notice != "" {
				t.Errorf("the mended save says %q", h.Notice)
			}
			playOn(t, h, 3)
			lines = must(h.Export())(t)
			standsAt(t, start(t, lines[0], lines[1:]...), h.Game.State())
			for h.CanUndo() {
				must(h.Undo())(t)
			}
		})
	}
}

func TestAStateThatIsRefusedIsPlayedAgain(t *testing.T) {
	h := start(t, opening, "set points 1")
	states := playOn(t, h, 6)
	h = open(t, written(t, resummed(strings.ReplaceAll(string(must(h.Text())(t)), `"points":`, `"pints":`))))
	standsAt(t, h, states[6])
	must(h.Undo())(t)
	standsAt(t, h, states[5])
}

// resummed gives edited lines their right sums.
func resummed(text string) string {
	var out strings.Builder
	for line := range strings.Lines(text) {
		if line = strings.TrimSuffix(line, "\n"); len(line) > sumEnd {
			fmt.Fprintf(&out, `{"sum":"%08x%s`+"\n", crc32.ChecksumIEEE([]byte(line[sumEnd:])), line[sumEnd:])
		}
	}
	return out.String()
}

func TestASlipTornAnywhereIsWholeOrAbsent(t *testing.T) {
	h := start(t, opening, "draw", "set points 1")
	before, whole := h.Game.State(), len(must(h.Text())(t))
	must(h.Slip(typed("set shield yes")))(t)
	text := must(h.Text())(t)
	for cut := whole; cut < len(text)-1; cut += 97 {
		standsAt(t, must(Parse("game.save", text[:cut]))(t), before)
	}
}

func TestASaveThatCannotOpenIsLeftAlone(t *testing.T) {
	lines := sixSteps(t)
	whole := strings.Join(lines, "")
	for want, text := range map[string]string{
		"format 3, from a newer version": resummed(strings.ReplaceAll(whole, `"version":2`, `"version":3`)),
		"format 9, from a newer version": strings.Replace(whole, `"version":2`, `"version":9`, 1),
		"both damaged":                   flipped(lines[0]) + flipped(lines[1]) + strings.Join(lines[headerLines:], ""),
		"no step that can be read":       strings.Join(lines[:headerLines], ""),
		"not an invader save":            opening,
	} {
		path := written(t, text)
		_, err := Open(path)
		refused(t, err, want)
		refused(t, start(t, opening+" rounds=9").Keep(path), want)
		if contents(t, path) != text {
			t.Errorf("%s: the file changed", want)
		}
	}
}

func TestAnEditorsWaysDoNoHarm(t *testing.T) {
	whole := strings.Join(sixSteps(t), "")
	for name, text := range map[string]string{
		"BOM":         "\uFEFF" + whole,
		"CRLF":        strings.ReplaceAll(whole, "\n", "\r\n"),
		"CR":          strings.ReplaceAll(whole, "\n", "\r"),
		"blank lines": "\n" + strings.ReplaceAll(whole, "\n", " \n\n"),
		"no last end": strings.TrimSpace(whole),
		"UTF-16":      must(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(whole))(t),
	} {
		t.Run(name, func(t *testing.T) {
			h := open(t, written(t, text))
			do(t, h, "set round 2")
			again := restart(t, h)
			if holds(t, again, "points 5"); h.Notice+again.Notice != "" {
				t.Errorf("it says %q", h.Notice+again.Notice)
			}
		})
	}
}

func TestASaveCannotSteerTheTerminal(t *testing.T) {
	text := resummed(strings.ReplaceAll(strings.Join(sixSteps(t), ""), "You have 5", `\u001b[2J`))
	got := said(must(must(Parse("game.save", []byte(text)))(t).Undo())(t))
	if !strings.Contains(got, "[2J") || strings.Contains(got, "\x1b") {
		t.Errorf("it says %q", got)
	}
}
