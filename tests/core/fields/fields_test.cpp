#include "core/fields/set_field.h"
#include "core/model/show/names.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

namespace kamuro::test {

class FieldsTest : public QObject {
    Q_OBJECT

private slots:
    void automaticValuesFollowTheCalibreUntilSet()
    {
        Preset preset = *presetFrom(R"("caliber": 75, "layers": [{"stars": 33}])");
        const double small = *preset.layers[0].diameter;
        preset.caliber = 200;
        PresetRef large = resolveDefaults(preset);
        QVERIFY(*large->layers[0].diameter > 2 * small);
        QCOMPARE(*large->layers[0].stars, 33);

        QVERIFY(setField(layerFields(), preset.layers[0], preset.layers[0].stars, Automatic{}));
        QCOMPARE(*resolveDefaults(preset)->layers[0].stars, 290);
    }

    void valuesOutsideTheLimitsAreRefused()
    {
        Layer layer;
        QVERIFY(setField(layerFields(), layer, layer.stars, 20000));
        KAMURO_SAYS(setField(layerFields(), layer, layer.stars, 20001).error().message, "20000");
        QVERIFY(!setField(layerFields(), layer, layer.diameter, std::nan("")));
        QCOMPARE(*layer.stars, 20000);
    }

    void aFieldBelongsToOneShape()
    {
        Layer layer;
        layer.shape.form = form::DoubleRing{};
        const Field<Layer>& ratio =
            fieldOf(layerFields(), layer, std::get<form::DoubleRing>(layer.shape.form).ratio);
        QCOMPARE(fieldOf(layerFields(), layer, layer.shape.form).key, "shape.type");
        QVERIFY(setField(ratio, layer, 0.3));
        QCOMPARE(std::get<form::DoubleRing>(layer.shape.form).ratio, 0.3);
        layer.shape.form = form::Star{};
        QVERIFY(setField(ratio, layer, 0.9));
        QVERIFY(layer.shape.form == Form(form::Star{}));
    }

    void freeNamesCountUp()
    {
        QCOMPARE(freeName("Heart", {"Rose"}), "Heart");
        QCOMPARE(freeName("Heart", {" heart", "Heart 2"}), "Heart 3");
        QCOMPARE(freeName("Heart 2", {"Heart", "Heart 2"}), "Heart 3");
        QCOMPARE(freeName("Year 2027", {"Year 2027"}), "Year 2027 2");
    }

    void coloursSurviveTheWayThroughLight()
    {
        for (QRgb grey = 0; grey < 256; ++grey)
            QCOMPARE(colorOf(lightOf({grey * 0x010101})).code, grey * 0x010101);
    }

    void aChoiceTakesOnlyItsOptions()
    {
        Layer layer;
        const Field<Layer>& facing = fieldOf(layerFields(), layer, layer.facing);
        QVERIFY(checkValue(facing, static_cast<int>(Facing::Random)));
        KAMURO_SAYS(checkValue(facing, 99).errorMessage(), "one of audience");
    }
};

const bool fieldsTestAdded = addSuite<FieldsTest>();

} // namespace kamuro::test

#include "fields_test.moc"
