var first: integer;
begin
  read(first);
  writeln(7 div (first - 2));
end.
