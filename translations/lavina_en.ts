<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>lavina::sandpile::SandpilePage</name>
    <message numerus="yes">
        <source>%Ln flake(s)/s</source>
        <translation>
            <numerusform>%Ln flake/s</numerusform>
            <numerusform>%Ln flakes/s</numerusform>
        </translation>
    </message>
</context>
</TS>
