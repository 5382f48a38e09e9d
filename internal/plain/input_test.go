package plain

import (
	"context"
	"io"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"
)

const onAntiga = "new player=protoss seed=7 planets=antiga-prime:2,braken:1,pridewater:2 home=braken.1\n"

func TestPlainTakesWhatOtherFrontEndsTake(t *testing.T) {
	const fight = "set area antiga-prime.1 terran marine\nattack antiga 1 zealot\n"
	for typed, fact := range map[string]string{
		"take antiga 1":                             "area antiga-prime.1 player",
		"take Antiga.1 with 2 zealots":              "area antiga-prime.1 player zealot*2",
		"set building zerg queen's nest 1":          "building zerg queens-nest 1",
		"set building zerg Queen’s Nest 1":          "building zerg queens-nest 1",
		"set building zerg spawning pool 2":         "building zerg spawning-pool 2",
		"score 1\nundo\nscore 2\nundo\nredo older":  "points 1",
		"card zerg:attack\nexpect said 3 zerglings": "points 0",
		fight + "odds 55\n99\n":                     "area antiga-prime.1 player zealot",
		fight + "0 9+9/1\n":                         "area antiga-prime.1 player zealot",
		fight + "battle play 99\n":                  "area antiga-prime.1 player zealot",
	} {
		ownFolder(t)
		path := filepath.Join(t.TempDir(), "game.save")
		out := talk(t, path, onAntiga+typed+"\n")
		if _, err := saved(t, path).Exec("expect " + fact); err != nil || strings.Contains(out, "Not done") {
			t.Errorf("%q: %v\n%s", typed, err, out)
		}
	}
}

func TestAnswersMayBeUTF16(t *testing.T) {
	for _, order := range []unicode.Endianness{unicode.LittleEndian, unicode.BigEndian} {
		ownFolder(t)
		typed, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(onAntiga + "score 3\r\n")
		inOrder(t, talk(t, "", typed), "You have 3")
	}
}

func TestAFirstEnterIsNotHeldBack(t *testing.T) {
	in, keyboard := io.Pipe()
	go func() { _, _ = keyboard.Write([]byte("\n")) }()
	stopped, stop := context.WithCancel(t.Context())
	next := answers(stopped, in)
	if line, ok := next(); line != "" || !ok {
		t.Errorf("Enter gave %q, %t", line, ok)
	}
	stop()
	if _, ok := next(); ok {
		t.Error("an answer came after the stop")
	}
}

func TestAFinishedGameIsNotOffered(t *testing.T) {
	ownFolder(t)
	talk(t, "", onAntiga+"set ends 2\nregroup\n")
	inOrder(t, talk(t, "", "\nsaves\n"), "is finished", "Which game?", ": finished ")
}
