package tests

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/rogpeppe/go-internal/txtar"
)

func pages(t *testing.T) []string {
	t.Helper()
	top, err := filepath.Glob("../*.md")
	if err != nil {
		t.Fatal(err)
	}
	return append(top, filesUnder(t, "../docs", ".md")...)
}

var (
	fence    = regexp.MustCompile("(?ms)^ *```(\\w*)(?: +file=(\\S+))? *\n(.*?)^ *```")
	prompt   = regexp.MustCompile(`(?m)^ *\$ (.*)$`)
	link     = regexp.MustCompile(`(?:\]\(|<img src=")([^)"\s]+)[)"]`)
	heading  = regexp.MustCompile(`(?m)^#+ (.*)$`)
	unspoken = regexp.MustCompile(`[^\p{L}\p{N} _-]`)
)

// examples turns a page's code blocks into a testscript. A block with file=NAME writes
// that file, an inv block is run as a script, and a console block's `$` lines go to a shell.
func examples(page string) *txtar.Archive {
	var archive txtar.Archive
	do := func(format string, args ...any) { archive.Comment = fmt.Appendf(archive.Comment, format+"\n", args...) }
	for i, block := range fence.FindAllStringSubmatch(page, -1) {
		language, file, body := block[1], block[2], block[3]
		hidden := fmt.Sprint(".blocks/", i+1)
		archive.Files = append(archive.Files, txtar.File{Name: hidden, Data: []byte(body)})
		if file != "" {
			do("mkdir %s\ncp %s %s", filepath.Dir(file), hidden, file)
		}
		switch language {
		case "inv":
			do("exec invader run %s", hidden)
		case "console":
			for _, line := range prompt.FindAllStringSubmatch(body, -1) {
				do("[!exec:bash] skip\nexec bash -o pipefail -c '%s'", strings.ReplaceAll(line[1], "'", "''"))
			}
		}
	}
	return &archive
}

func TestManualExamples(t *testing.T) {
	dir := t.TempDir()
	for _, page := range pages(t) {
		if testing.Short() && strings.Contains(string(contents(t, page)), "$ invader sim") {
			continue // it plays thousands of games
		}
		name := strings.ReplaceAll(strings.TrimPrefix(page, "../"), "/", "-")
		if err := os.WriteFile(filepath.Join(dir, name+".txtar"), txtar.Format(examples(string(contents(t, page)))),
			0o644); err != nil {
			t.Fatal(err)
		}
	}
	runProgram(t, testscript.Params{Dir: dir})
}

func prose(t *testing.T, page string) string {
	return fence.ReplaceAllString(string(contents(t, page)), "")
}

// anchors is the names that GitHub gives a page's headings.
func anchors(text string) (all []string) {
	for _, h := range heading.FindAllStringSubmatch(text, -1) {
		all = append(all, strings.ReplaceAll(unspoken.ReplaceAllString(strings.ToLower(h[1]), ""), " ", "-"))
	}
	return all
}

func TestManualLinks(t *testing.T) {
	for _, page := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(prose(t, page), -1) {
			if strings.Contains(match[1], ":") {
				continue
			}
			target := page
			file, anchor, _ := strings.Cut(match[1], "#")
			if file != "" {
				target = filepath.Join(filepath.Dir(page), file)
			}
			if _, err := os.Stat(target); err != nil {
				t.Errorf("%s links to %s, which is not there", page, file)
			} else if anchor != "" && !slices.Contains(anchors(prose(t, target)), anchor) {
				t.Errorf("%s links to %s, and that page has no such heading", page, match[1])
			}
		}
	}
}

// The count is that of `wc -w`, with code and generated blocks, over all but the two references of keys.
func TestManualIsShort(t *testing.T) {
	const limit = 25_000
	words := 0
	for _, page := range append(filesUnder(t, "../docs", ".md"), "../README.md") {
		if name := filepath.Base(page); name != "pack-reference.md" && name != "commander-reference.md" {
			words += len(strings.Fields(string(contents(t, page))))
		}
	}
	if words >= limit {
		t.Errorf("the manual has %d words; keep it under %d", words, limit)
	}
}
