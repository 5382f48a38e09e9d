package web

import (
	"bufio"
	"bytes"
	"context"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"testing"

	"github.com/adrg/xdg"
)

// client makes a page's requests of a sitting of its own, for a user with empty folders.
type client struct {
	testing.TB
	sitting *Sitting
	address string
	shown   frame
}

func serve(t testing.TB, reach Reach, commands ...string) *client {
	t.Cleanup(xdg.Reload)
	t.Setenv("XDG_DATA_HOME", t.TempDir())
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	xdg.Reload()
	sitting, err := Open(nil, reach, func() uint64 { return 1 })
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		stopped, stop := context.WithCancel(context.Background())
		stop()
		http.DefaultClient.CloseIdleConnections()
		_, _ = sitting.Wait(stopped)
	})
	c := &client{TB: t, sitting: sitting, address: sitting.Addresses()[0]}
	sitting.run(func() { c.shown = sitting.refreshed() })
	for _, text := range commands {
		if out := c.command(text); out.Refusal != "" {
			t.Fatalf("%s: %s", text, out.Refusal)
		}
	}
	return c
}

func (c *client) request(method, url string, body []byte) *http.Request {
	r, err := http.NewRequestWithContext(c.Context(), method, url, bytes.NewReader(body))
	if err != nil {
		c.Fatal(err)
	}
	return r
}

func (c *client) do(r *http.Request) (status int, body string) {
	c.Helper()
	response, err := http.DefaultClient.Do(r)
	if err != nil {
		c.Fatal(err)
	}
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	return response.StatusCode, string(text)
}

func call[Reply, Request any](c *client, path string, request Request) (reply Reply) {
	c.Helper()
	status, body := c.do(c.request("POST", c.address+path, encode(request)))
	if err := json.Unmarshal([]byte(body), &reply); err != nil {
		c.Fatalf("%s gave %d: %s", path, status, body)
	}
	return reply
}

// answer answers the question that the page shows.
func (c *client) answer(a answer) outcome {
	c.Helper()
	a.Token = c.shown.Token
	out := call[outcome](c, "answer", a)
	c.shown = out.Frame
	return out
}

func (c *client) command(text string) outcome {
	c.Helper()
	c.answer(answer{Do: command})
	return c.answer(answer{Do: write, Text: text})
}

func (c *client) expect(fact string) {
	c.Helper()
	if out := c.command("expect " + fact); out.Refusal != "" {
		c.Fatal(out.Refusal)
	}
}

// follow opens a stream, and gives a way to wait for its next event.
func (c *client) follow() (status int, next func() (event, data string)) {
	response, err := http.DefaultClient.Do(c.request("GET", c.address+"frames", nil))
	if err != nil {
		c.Fatal(err)
	}
	c.Cleanup(func() { response.Body.Close() })
	lines := bufio.NewReader(response.Body)
	field := func() string {
		line, _ := lines.ReadString('\n')
		_, value, _ := strings.Cut(line, ": ")
		return strings.TrimSpace(value)
	}
	return response.StatusCode, func() (event, data string) {
		defer field() // a blank line ends it
		return field(), field()
	}
}
