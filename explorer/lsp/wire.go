package lsp

import (
	"context"
	"errors"
	"io"

	"go.lsp.dev/jsonrpc2"
	"go.lsp.dev/protocol"
)

func newConnection(in io.Reader, out io.Writer) jsonrpc2.Conn {
	return jsonrpc2.NewConn(forgiving{jsonrpc2.NewStream(streams{in, out})}, jsonrpc2.WithCodec(codec{}))
}

// forgiving answers a message that is no JSON-RPC with an error, and reads on. The connection would end at it.
type forgiving struct{ jsonrpc2.Stream }

func (f forgiving) Read(ctx context.Context) (jsonrpc2.Message, int64, error) {
	for {
		message, size, err := f.Stream.Read(ctx)
		if !errors.Is(err, jsonrpc2.ErrParse) && !errors.Is(err, jsonrpc2.ErrInvalidRequest) {
			return message, size, err
		}
		if _, err := f.Write(ctx, jsonrpc2.NewResponse(jsonrpc2.ID{}, nil, err)); err != nil {
			return nil, 0, err
		}
	}
}

// streams joins the two directions. They are the caller's to close.
type streams struct {
	io.Reader
	io.Writer
}

func (streams) Close() error { return nil }

// codec has the connection use the protocol's own JSON, which knows its unions.
type codec struct{}

func (codec) Marshal(v any) ([]byte, error)      { return protocol.Marshal(v) }
func (codec) Unmarshal(data []byte, v any) error { return protocol.Unmarshal(data, v) }
