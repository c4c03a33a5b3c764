<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="en">
<context>
    <name>Words</name>
    <message numerus="yes">
        <source>%Ln flake(s)/s</source>
        <translation>
            <numerusform>%Ln flake/s</numerusform>
            <numerusform>%Ln flakes/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln grain(s)/s</source>
        <translation>
            <numerusform>%Ln grain/s</numerusform>
            <numerusform>%Ln grains/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln quake(s)/s</source>
        <translation>
            <numerusform>%Ln quake/s</numerusform>
            <numerusform>%Ln quakes/s</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%Ln strike(s)/s</source>
        <translation>
            <numerusform>%Ln strike/s</numerusform>
            <numerusform>%Ln strikes/s</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>lavina::sandpile::PileStage</name>
    <message numerus="yes">
        <source>Now: different in %Ln cell(s)</source>
        <translation>
            <numerusform>Now: different in %Ln cell</numerusform>
            <numerusform>Now: different in %Ln cells</numerusform>
        </translation>
    </message>
</context>
</TS>
