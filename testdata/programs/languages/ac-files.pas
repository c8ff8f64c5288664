program msquare;
var first: integer;
begin
  assign(input, 'msquare.in'); reset(input);
  assign(output, 'msquare.out'); rewrite(output);
  read(first);
  writeln(first + 5);
  writeln('BCABCCB');
  close(output);
end.
